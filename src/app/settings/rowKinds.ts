import type { RowKind } from '../../storage/rowKind'
import { manifests } from '../../games/manifests'
import { settingsRows } from './row'

/** Every kind of row that a backup holds. */
export async function rowKinds(): Promise<RowKind[]> {
  const games = await Promise.all(manifests.map((manifest) => manifest.rows()))
  return [settingsRows, ...games.flat()]
}
