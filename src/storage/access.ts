import { type Database, openDatabase } from './database'
import { createMemoryDatabase } from './memoryDatabase'
import { reportTrouble } from './trouble'

/** Safari has been known never to answer a request to open. */
const OPEN_TIMEOUT_MS = 10_000
/** The wait is counted in ticks, so time that the device spends asleep does not use it up. */
const TICK_MS = 500

export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value; readonly lasting: boolean }
  | { readonly ok: false; readonly trouble: 'full' | 'failed' }

let current: Promise<Database> | undefined
let hasOpened = false

/**
 * Does one piece of work on the database, and never rejects. iOS drops the connection of a page in
 * the background, so work that fails is done once more on a new connection: it must be safe to repeat.
 */
export async function withDatabase<Value>(
  work: (database: Database) => Promise<Value>,
): Promise<Outcome<Value>> {
  let outcome = await attempt(work)
  if (!outcome.ok && outcome.trouble === 'failed') outcome = await attempt(work)
  if (!outcome.ok) reportTrouble(outcome.trouble)
  return outcome
}

/** Gives whether the change will outlast the page. */
export async function writeToDatabase(
  work: (database: Database) => Promise<void>,
): Promise<boolean> {
  const outcome = await withDatabase(work)
  return outcome.ok && outcome.lasting
}

async function attempt<Value>(
  work: (database: Database) => Promise<Value>,
): Promise<Outcome<Value>> {
  const opening = (current ??= open())
  let database: Database | undefined
  try {
    database = await opening
    return { ok: true, value: await work(database), lasting: database.lasting }
  } catch (error) {
    if (database && isFull(error)) return { ok: false, trouble: 'full' }
    if (current === opening && database?.lasting !== false) {
      current = undefined
      database?.close()
    }
    return { ok: false, trouble: 'failed' }
  }
}

async function open(): Promise<Database> {
  try {
    const database = await withOpenTimeout(openDatabase().catch(openDatabase))
    hasOpened = true
    return database
  } catch (error) {
    // IndexedDB opened before, so it has data that an empty stand-in would hide.
    if (hasOpened) throw error
    reportTrouble('missing')
    return createMemoryDatabase()
  }
}

function withOpenTimeout(opening: Promise<Database>): Promise<Database> {
  return new Promise((resolve, reject) => {
    let waitedMs = 0
    const timer = setInterval(() => {
      waitedMs += TICK_MS
      if (waitedMs < OPEN_TIMEOUT_MS) return
      clearInterval(timer)
      reject(new Error('IndexedDB did not open'))
    }, TICK_MS)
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
