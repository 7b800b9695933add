export interface Timers {
  /** Milliseconds on a clock that nobody can set. */
  now(): number
  /** Gives the way to cancel it. */
  after(ms: number, run: () => void): () => void
}

/** What a client needs of the device that it runs on. */
export interface Platform extends Timers {
  newPageId(): string
}

export const BROWSER: Platform = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms)
    return () => clearTimeout(timer)
  },
  newPageId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
}
