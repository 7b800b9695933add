import * as v from 'valibot'
import { wholeNumber } from '../../kit/rules/schemas'
import { MODE_IDS, ROLE_IDS, ROUND_MODE_IDS } from './ids'
import { PLAYERS } from './info'
import { ROUND_COUNT, ROUND_SECONDS, SENSITIVITIES, TEAM_COUNTS } from './tuning'

/** It is what was left out that is kept, so that whatever a later version adds is in. */
function leftOutOf<Id extends string>(ids: readonly Id[]): v.GenericSchema<Id[] | undefined, Id[]> {
  const isProper = (out: Id[]): boolean => new Set(out).size === out.length
  return v.optional(
    v.pipe(v.array(v.picklist(ids)), v.maxLength(ids.length - 1), v.check(isProper)),
    () => [],
  )
}

/** What a device keeps between games. */
export const PreferencesSchema = v.object({
  gameMode: v.optional(v.picklist(MODE_IDS), 'death-count'),
  roundDuration: v.optional(wholeNumber(ROUND_SECONDS.min, ROUND_SECONDS.max), ROUND_SECONDS.usual),
  roundCount: v.optional(wholeNumber(ROUND_COUNT.min, ROUND_COUNT.max), ROUND_COUNT.usual),
  sensitivity: v.optional(v.picklist(SENSITIVITIES), 'medium'),
  teams: v.optional(v.picklist(TEAM_COUNTS), 0),
  rolesLeftOut: leftOutOf(ROLE_IDS),
  /** Of Shuffle. */
  modesLeftOut: leftOutOf(ROUND_MODE_IDS),
})

export const SettingsSchema = v.object({
  ...PreferencesSchema.entries,
  /** The team, counted from 0, of each seat that was placed by hand. The rest are dealt evenly. */
  lineup: v.optional(
    v.pipe(
      v.record(v.string(), wholeNumber(0, Math.max(...TEAM_COUNTS) - 1)),
      v.maxEntries(PLAYERS.max),
    ),
    () => ({}),
  ),
})

export type Preferences = v.InferOutput<typeof PreferencesSchema>
export type Settings = v.InferOutput<typeof SettingsSchema>
