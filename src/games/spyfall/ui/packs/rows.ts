import * as v from 'valibot'
import { TimestampSchema } from '../../../../storage/timestamp'
import type { RowKind } from '../../../manifest'
import { PackSchema } from '../../packs/pack'
import type { Pack } from '../../packs/pack'

export interface StoredPack extends Pack {
  readonly editedAt: number
}

export const packRows: RowKind<StoredPack> = {
  game: 'spyfall',
  kind: 'pack',
  label: 'spyfall-pack-row',
  version: 1,
  schema: v.object({ ...PackSchema.entries, editedAt: TimestampSchema }),
  merge: (mine, theirs) => (theirs.editedAt > mine.editedAt ? theirs : mine),
}
