import type { GenericSchema } from 'valibot'
import type { PlainId } from '../language/ids'

/** A kind of row that a game stores. Storage and backups know no more of it than this. */
export interface RowKind<Value = unknown> {
  readonly game: string
  readonly kind: string
  /** What users call these rows, such as "location pack". */
  readonly label: PlainId
  readonly version: number
  readonly schema: GenericSchema<unknown, Value>
  /** Brings a row of an earlier version up to this one. */
  migrate?(value: unknown, version: number): unknown
  /** What a backup holds of a row that has something which must not leave the device. */
  forBackup?(value: Value): Value
  /** What a restore keeps when the device and the backup have the same key. */
  merge(mine: Value, theirs: Value): Value
}
