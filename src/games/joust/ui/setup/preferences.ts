import * as v from 'valibot'
import { readRow, writeRow } from '../../../../storage/rows'
import type { RowKind } from '../../../manifest'
import { PreferencesSchema, type Preferences } from '../../rules/settings'

const KEY = 'last'

export const preferenceRows: RowKind<Preferences> = {
  game: 'joust',
  kind: 'settings',
  label: 'Joust setup',
  version: 1,
  schema: PreferencesSchema,
  merge: (mine) => mine,
}

export async function storedPreferences(): Promise<Preferences> {
  return (await readRow(preferenceRows, KEY)) ?? v.parse(PreferencesSchema, {})
}

/** The schema leaves out who is in which team, since seats mean nothing in another room. */
export function storePreferences(settings: Preferences): Promise<boolean> {
  return writeRow(preferenceRows, KEY, v.parse(PreferencesSchema, settings))
}
