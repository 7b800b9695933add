import type { Entry, Database, TableName } from './database'

/** Stands in where there is no IndexedDB, so that a new pack can be played until the page closes. */
export function createMemoryDatabase(): Database {
  const tables = { rows: new Map<string, Entry>(), local: new Map<string, Entry>() }
  const read = (table: TableName, id: string): Entry | undefined =>
    structuredClone(tables[table].get(id))
  const write = (table: TableName, entries: readonly Entry[]): void => {
    for (const entry of structuredClone(entries)) tables[table].set(entry.id, entry)
  }

  return {
    lasting: false,
    get: async (table, id) => read(table, id),
    list: async (table, prefix) =>
      [...tables[table].keys()]
        .filter((id) => id.startsWith(prefix))
        .sort()
        .flatMap((id) => read(table, id) ?? []),
    put: async (table, entries) => write(table, entries),
    change: async (table, ids, revise) => write(table, revise(ids.map((id) => read(table, id)))),
    remove: async (table, id) => void tables[table].delete(id),
    clear: async () => Object.values(tables).forEach((table) => table.clear()),
    close() {},
  }
}
