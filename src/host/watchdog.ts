const TICK_MS = 250
/** A running room pings the host's own screen every second, so one this long is a silence. */
const FIRST_TICK_MS = 1250
const FIRST_PATIENCE_MS = 2250

export interface Watchdog {
  /** The worker has said something. */
  feed(): void
  stop(): void
}

/**
 * Calls back once, when a worker has been silent for over two seconds. Silence is counted in ticks,
 * so a page that was frozen or asleep with its worker blames nothing on it. A worker that was only
 * slow would be stopped again and again, so each restart doubles the patience.
 */
export function watchWorker(restarts: number, onSilence: () => void): Watchdog {
  let timer: ReturnType<typeof setTimeout> | undefined
  let watching = true

  function wait(ms: number, silentMs: number): void {
    if (silentMs >= FIRST_PATIENCE_MS * 2 ** restarts) {
      watching = false
      onSilence()
    } else timer = setTimeout(() => wait(TICK_MS, silentMs + ms), ms)
  }

  function feed(): void {
    clearTimeout(timer)
    if (watching) wait(FIRST_TICK_MS, 0)
  }

  feed()
  return {
    feed,
    stop() {
      watching = false
      clearTimeout(timer)
    },
  }
}
