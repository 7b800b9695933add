import * as v from 'valibot'
import { RoundsSchema } from '../../engine/commands'
import { TitleSchema } from '../../engine/eveningShapes'
import { MAX_PROGRAMME_MATCHES } from '../../engine/limits'
import type { PlannedMatch } from '../../games/manifest'
import { findManifest, loadScreens } from '../../games/manifests'
import type { RowKind } from '../../storage/rowKind'
import { APP_ROWS, writeRow } from '../../storage/rows'
import { TimestampSchema } from '../../storage/timestamp'
import type { Line } from './lines'

const SavedSchema = v.object({
  name: v.pipe(TitleSchema, v.nonEmpty()),
  savedAt: TimestampSchema,
  matches: v.pipe(
    v.array(v.object({ game: v.string(), rounds: v.nullable(RoundsSchema), form: v.unknown() })),
    v.minLength(1),
    v.maxLength(MAX_PROGRAMME_MATCHES),
  ),
})

export type SavedProgramme = v.InferOutput<typeof SavedSchema>

export const programmeRows: RowKind<SavedProgramme> = {
  game: APP_ROWS,
  kind: 'programme',
  label: 'programme-row',
  version: 1,
  schema: SavedSchema,
  merge: (mine, theirs) => (theirs.savedAt > mine.savedAt ? theirs : mine),
}

/** A programme is known by its name, so saving it again replaces it. */
export function programmeKey(name: string): string {
  return name.toLowerCase()
}

export function saveProgramme(name: string, lines: readonly Line[]): Promise<boolean> {
  const matches = lines
    .filter(({ status }) => status !== 'skipped')
    .map(({ game, rounds, plans, setup }) => ({ game, rounds, form: plans?.formOf(setup) ?? null }))
  return writeRow(programmeRows, programmeKey(name), { name, savedAt: Date.now(), matches })
}

/** A match of a game that this build lacks is left for the room to refuse. */
export function loadProgramme({
  matches,
}: SavedProgramme): Promise<(PlannedMatch & { game: string })[]> {
  return Promise.all(
    matches.map(async ({ game, rounds, form }) => {
      const manifest = findManifest(game)
      const screens = manifest && (await loadScreens(manifest))
      const settings = await (screens?.plans?.settingsFor(form) ?? screens?.storedSettings())
      return { game, rounds, settings: settings ?? {} }
    }),
  )
}
