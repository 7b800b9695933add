// A new service worker serves every tab at once, and deletes the last version's files. A tab that
// is in a room stays on that version and may yet need them, so they are copied to a cache in which
// the worker looks for any asset that it does not know.

export const OUTGOING_CACHE = 'parlour-outgoing'

/** Every open tab holds this lock, shared. */
const TAB_LOCK = 'parlour-tab'

export async function keepOutgoingFiles(scope: string): Promise<void> {
  const outgoing = await caches.open(OUTGOING_CACHE)
  // Workbox ends the name of its precache with the scope.
  for (const name of (await caches.keys()).filter((name) => name.endsWith(scope))) {
    const cache = await caches.open(name)
    for (const request of await cache.keys()) {
      const response = request.url.includes('/assets/') && (await cache.match(request))
      if (response) await outgoing.put(request, response)
    }
  }
}

/** Drops the copies if no other tab is open, then counts this tab among the open ones. */
export async function tidyOutgoingFiles(): Promise<void> {
  await navigator.locks.request(TAB_LOCK, { ifAvailable: true }, async (alone) => {
    if (alone) await caches.delete(OUTGOING_CACHE)
  })
  await navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {}))
}
