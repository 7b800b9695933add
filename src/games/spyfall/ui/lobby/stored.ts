import * as v from 'valibot'
import { readLocal, writeLocal } from '../../../../storage/local'
import { readRow, writeRow } from '../../../../storage/rows'
import { RECENT_LOCATIONS } from '../../rules/limits'
import { RecentSchema, type Settings } from '../../rules/settings'
import { resolveChoice, type PackChoice } from '../packs/choice'
import { formRows, type Form } from './formRows'

const FORM_KEY = 'last'
const RECENT_KEY = 'spyfall.recent'

const StoredRecentSchema = v.object({ version: v.literal(1), names: RecentSchema })

export async function readForm(): Promise<Form> {
  return (await readRow(formRows, FORM_KEY)) ?? v.parse(formRows.schema, {})
}

export function writeForm(form: Form): Promise<boolean> {
  return writeRow(formRows, FORM_KEY, form)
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
