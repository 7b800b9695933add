import { Dexie, type Table } from 'dexie'

const DATABASE_NAME = 'parlour'

/** The tables of each version, oldest first. Add to this list, and never edit it: see docs/storage.md. */
export const SCHEMAS = [{ rows: 'id', local: 'id' }] as const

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

/** IndexedDB, or its stand-in in memory. Each call is one transaction: all of it happens, or none. */
export interface Database {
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

export async function openDatabase(): Promise<Database> {
  const dexie = new Dexie(DATABASE_NAME, {
    indexedDB: globalThis.indexedDB,
    IDBKeyRange: globalThis.IDBKeyRange,
    cache: 'disabled',
  })
  SCHEMAS.forEach((tables, index) => dexie.version(index + 1).stores(tables))
  await dexie.open()

  const tableOf = (name: TableName): Table<Entry, string> => dexie.table(name)
  const writing = (name: TableName, work: () => Promise<unknown>): Promise<void> =>
    dexie.transaction('rw', tableOf(name), async () => void (await work()))

  return {
    lasting: true,
    get: (table, id) => tableOf(table).get(id),
    list: (table, prefix) => tableOf(table).where('id').startsWith(prefix).toArray(),
    put: (table, entries) => writing(table, () => tableOf(table).bulkPut(entries)),
    change: (table, ids, revise) =>
      writing(table, async () => {
        const found = await tableOf(table).bulkGet([...ids])
        await tableOf(table).bulkPut(revise(found))
      }),
    remove: (table, id) => tableOf(table).delete(id),
    clear: () =>
      dexie.transaction('rw', dexie.tables, async () => {
        await Promise.all(dexie.tables.map((table) => table.clear()))
      }),
    close: () => dexie.close(),
  }
}
