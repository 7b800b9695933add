const LOCK_NAME = 'parlour-room'
/** A page that has just been reloaded may find its own lock not yet let go. */
const RELEASE_WAIT_MS = 1500

/** A page that is not a secure context has no locks, and there nothing stops a second tab. */
const hasLocks = (): boolean => 'locks' in navigator

/**
 * Keeps the saved room to one tab. Gives the way to let go, or null if another tab holds it.
 * Holding a lock also keeps Chrome from freezing a hidden tab.
 */
export function takeRoomLock(): Promise<(() => void) | null> {
  if (!hasLocks()) return Promise.resolve(() => undefined)
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(release))
    const wait = (): Promise<unknown> =>
      navigator.locks
        .request(LOCK_NAME, { signal: AbortSignal.timeout(RELEASE_WAIT_MS) }, hold)
        .catch(() => resolve(null))
    navigator.locks
      .request(LOCK_NAME, { ifAvailable: true }, (lock) => (lock ? hold() : wait()))
      // Locks are refused where storage is blocked, and there no room is saved either.
      .catch(() => resolve(() => undefined))
  })
}

export async function isRoomLocked(): Promise<boolean> {
  if (!hasLocks()) return false
  const { held = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}))
  return held.some((lock) => lock.name === LOCK_NAME)
}
