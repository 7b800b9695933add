import { Dexie, type Table } from 'dexie'
import type { Entry, Shelf, TableName } from './shelf'

const DATABASE_NAME = 'parlour'

/** The tables of each version, oldest first. Add to this list, and never edit it: see docs/storage.md. */
export const SCHEMAS = [{ rows: 'id', local: 'id' }] as const

export async function openDatabase(): Promise<Shelf> {
  const database = new Dexie(DATABASE_NAME, {
    indexedDB: globalThis.indexedDB,
    IDBKeyRange: globalThis.IDBKeyRange,
    cache: 'disabled',
  })
  SCHEMAS.forEach((tables, index) => database.version(index + 1).stores(tables))
  await database.open()

  const tableOf = (name: TableName): Table<Entry, string> => database.table(name)
  const writing = (name: TableName, work: () => Promise<unknown>): Promise<void> =>
    database.transaction('rw', tableOf(name), async () => void (await work()))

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
      database.transaction('rw', database.tables, async () => {
        await Promise.all(database.tables.map((table) => table.clear()))
      }),
    close: () => database.close(),
  }
}
