import * as v from 'valibot'
import type { RowKind } from '../../../manifest'
import { PackSchema } from '../../packs/pack'
import type { Pack } from '../../packs/pack'

export interface StoredPack extends Pack {
  /** In milliseconds since 1970. */
  readonly editedAt: number
}

export const packRows: RowKind<StoredPack> = {
  game: 'spyfall',
  kind: 'pack',
  label: 'location pack',
  version: 1,
  schema: v.object({ ...PackSchema.entries, editedAt: v.optional(v.number(), 0) }),
  merge: (mine, theirs) => (theirs.editedAt > mine.editedAt ? theirs : mine),
}
