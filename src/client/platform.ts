import type { Undo } from '../net/link'

/** What a client needs of the device that it runs on. */
export interface Platform {
  /** Milliseconds on a clock that nobody can set. */
  now(): number
  after(ms: number, run: () => void): Undo
  newPageId(): string
}

export const devicePlatform: Platform = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms)
    return () => clearTimeout(timer)
  },
  newPageId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
}
