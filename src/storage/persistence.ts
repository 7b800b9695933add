// A browser may clear a site that it has not agreed to keep; Safari does so after seven idle days.
// Workers and pages on plain http cannot ask.

let asked = false

export async function isPersistent(): Promise<boolean> {
  return (await globalThis.navigator?.storage?.persisted?.().catch(() => false)) ?? false
}

export async function requestPersistence(): Promise<boolean> {
  return (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false
}

/** Asks once in a page's life, and does not wait for the answer. */
export function askToPersist(): void {
  if (!asked) void requestPersistence()
  asked = true
}
