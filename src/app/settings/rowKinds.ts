import type { RowKind } from '../../storage/rowKind'
import { manifests } from '../../games/manifests'
import { eveningRows } from '../evening/pastEvenings'
import { programmeRows } from '../programme/saved'
import { settingsRows } from './row'

/** Every kind of row that a backup holds. */
export async function rowKinds(): Promise<RowKind[]> {
  const games = await Promise.all(manifests.map((manifest) => manifest.rows()))
  return [settingsRows, programmeRows, eveningRows, ...games.flat()]
}
