import { readRow, updateRow } from '../../storage/rows'
import { type Settings, SETTINGS_KEY, settingsRows } from './row'

export async function readSettings(): Promise<Partial<Settings>> {
  return (await readRow(settingsRows, SETTINGS_KEY)) ?? {}
}

/** Writes only what changed, so that two tabs do not undo each other. */
export function saveSettings(changes: Partial<Settings>): Promise<boolean> {
  return updateRow(settingsRows, SETTINGS_KEY, (old) => ({ ...old, ...changes }))
}
