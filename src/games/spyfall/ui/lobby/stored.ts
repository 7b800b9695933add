import * as v from 'valibot'
import { readLocal, writeLocal } from '../../../../storage/local'
import { RECENT_LOCATIONS } from '../../rules/limits'
import { OptionsSchema, RecentSchema, type Options, type Settings } from '../../rules/settings'
import { PackChoiceSchema, resolveChoice, type PackChoice } from '../packs/choice'

const FORM_KEY = 'spyfall.setup'
const RECENT_KEY = 'spyfall.recent'

const StoredFormSchema = v.object({
  version: v.literal(1),
  options: v.optional(OptionsSchema, {}),
  choice: PackChoiceSchema,
})
const StoredRecentSchema = v.object({ version: v.literal(1), names: RecentSchema })

/** What the host fills in. It names packs, where the rules' settings hold their locations. */
export interface Form {
  readonly options: Options
  readonly choice: PackChoice
}

export async function readForm(): Promise<Form> {
  const stored = await readLocal(FORM_KEY, StoredFormSchema)
  return stored ?? v.parse(StoredFormSchema, { version: 1 })
}

export function writeForm({ options, choice }: Form): Promise<boolean> {
  return writeLocal(FORM_KEY, { version: 1, options, choice })
}

async function readRecent(): Promise<string[]> {
  return (await readLocal(RECENT_KEY, StoredRecentSchema))?.names ?? []
}

export async function rememberPlayed(name: string): Promise<void> {
  const names = [...(await readRecent()), name].slice(-RECENT_LOCATIONS)
  await writeLocal(RECENT_KEY, { version: 1, names })
}

/** The part of the settings that has to be read from storage. */
export type Locations = Pick<Settings, 'locations' | 'packs' | 'recent'>

export async function loadLocations(choice: PackChoice): Promise<Locations> {
  const [{ locations, packs }, recent] = await Promise.all([resolveChoice(choice), readRecent()])
  return { locations: [...locations], packs: [...packs], recent }
}

export async function storedSettings(): Promise<Settings> {
  const { options, choice } = await readForm()
  return { ...options, ...(await loadLocations(choice)) }
}
