import { openDatabase } from './database'
import { createMemoryShelf } from './memoryShelf'
import type { Shelf } from './shelf'
import { reportTrouble } from './trouble'

/** Safari has been known never to answer a request to open. */
const OPEN_TIMEOUT_MS = 10_000
/** That time is counted in beats, so that a sleep in the middle of it counts as one. */
const BEAT_MS = 500

export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value; readonly lasting: boolean }
  | { readonly ok: false; readonly trouble: 'full' | 'failed' }

let current: Promise<Shelf> | undefined
let hasOpened = false

/**
 * Does one piece of work on the shelf, and never rejects. iOS drops the connection of a page in the
 * background, so work that fails is done once more on a new connection: it must be safe to repeat.
 */
export async function withShelf<Value>(
  work: (shelf: Shelf) => Promise<Value>,
): Promise<Outcome<Value>> {
  let outcome = await attempt(work)
  if (!outcome.ok && outcome.trouble === 'failed') outcome = await attempt(work)
  if (!outcome.ok) reportTrouble(outcome.trouble)
  return outcome
}

/** Gives whether the change will outlast the page. */
export async function keep(work: (shelf: Shelf) => Promise<void>): Promise<boolean> {
  const outcome = await withShelf(work)
  return outcome.ok && outcome.lasting
}

async function attempt<Value>(work: (shelf: Shelf) => Promise<Value>): Promise<Outcome<Value>> {
  const opening = (current ??= open())
  let shelf: Shelf | undefined
  try {
    shelf = await opening
    return { ok: true, value: await work(shelf), lasting: shelf.lasting }
  } catch (error) {
    if (shelf && isFull(error)) return { ok: false, trouble: 'full' }
    if (current === opening && shelf?.lasting !== false) {
      current = undefined
      shelf?.close()
    }
    return { ok: false, trouble: 'failed' }
  }
}

async function open(): Promise<Shelf> {
  try {
    const shelf = await inTime(openDatabase().catch(openDatabase))
    hasOpened = true
    return shelf
  } catch (error) {
    // An empty shelf in memory would hide what a database that once opened still holds.
    if (hasOpened) throw error
    reportTrouble('missing')
    return createMemoryShelf()
  }
}

function inTime(opening: Promise<Shelf>): Promise<Shelf> {
  return new Promise((resolve, reject) => {
    let waitedMs = 0
    const timer = setInterval(() => {
      waitedMs += BEAT_MS
      if (waitedMs < OPEN_TIMEOUT_MS) return
      clearInterval(timer)
      reject(new Error('IndexedDB did not open'))
    }, BEAT_MS)
    opening.then(resolve, reject).finally(() => clearInterval(timer))
  })
}

/** Dexie wraps the browser's error: in `inner` for a transaction, in `failures` for a bulk write. */
function isFull(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false
  if ('name' in error && error.name === 'QuotaExceededError') return true
  if ('failures' in error && Array.isArray(error.failures)) return error.failures.some(isFull)
  return 'inner' in error && isFull(error.inner)
}
