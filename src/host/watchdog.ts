const TICK_MS = 250
/** A running room pings the host's own screen every second. */
const FIRST_PATIENCE_TICKS = 9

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
  let silentTicks = 0
  const timer = setInterval(() => {
    if (++silentTicks < FIRST_PATIENCE_TICKS * 2 ** restarts) return
    clearInterval(timer)
    onSilence()
  }, TICK_MS)
  return { feed: () => void (silentTicks = 0), stop: () => clearInterval(timer) }
}
