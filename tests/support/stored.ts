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
