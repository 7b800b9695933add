/** `rows` go into backups. `local` holds what must never leave this device. */
export type TableName = 'rows' | 'local'

/** A value as it is stored, with the version of its format. */
export interface Entry {
  readonly id: string
  readonly version: number
  readonly value: unknown
}

/** Gets the entries under some ids, in their order, and gives the entries to write. */
export type Revise = (found: readonly (Entry | undefined)[]) => readonly Entry[]

/** Somewhere to keep entries. Each call is one transaction: all of it happens, or none. */
export interface Shelf {
  /** Whether what is put here outlasts the page. */
  readonly lasting: boolean
  get(table: TableName, id: string): Promise<Entry | undefined>
  /** In order of id. */
  list(table: TableName, prefix: string): Promise<Entry[]>
  put(table: TableName, entries: readonly Entry[]): Promise<void>
  change(table: TableName, ids: readonly string[], revise: Revise): Promise<void>
  remove(table: TableName, id: string): Promise<void>
  clear(): Promise<void>
  close(): void
}
