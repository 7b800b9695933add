import { expect, type Page } from '@playwright/test'

/** Waits until IndexedDB has this text in it, which a reload must not outrun. */
export async function expectStored(page: Page, text: string, table = 'rows', wanted = true) {
  const isStored = () =>
    page.evaluate(
      async ({ wanted, table }) => {
        const done = <Value>(request: IDBRequest<Value>) =>
          new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)))
        const database = await done(indexedDB.open('parlour'))
        const rows = await done(database.transaction(table).objectStore(table).getAll())
        database.close()
        return JSON.stringify(rows).includes(wanted)
      },
      { wanted: text, table },
    )
  await expect.poll(isStored).toBe(wanted)
}

/** A tap is saved a moment after its views go out, and a reload in that moment would lose it. */
export async function reloadOnceSaved(host: Page, text: string) {
  await expectStored(host, text, 'local')
  await host.reload()
}

/** An init script that gives a device a database of version 1 before the app loads. */
export function fillDatabase(tables: Record<string, object[]>) {
  const request = indexedDB.open('parlour', 10)
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(tables)) {
      const store = request.result.createObjectStore(name, { keyPath: 'id' })
      for (const entry of entries) store.put(entry)
    }
  }
  request.onsuccess = () => request.result.close()
}
