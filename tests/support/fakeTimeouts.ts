import { onTestFinished, vi } from 'vitest'

/** Fakes the timers for one test, with `AbortSignal.timeout`, which Vitest leaves on the real clock. */
export function useFakeTimeouts() {
  vi.useFakeTimers()
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
    const controller = new AbortController()
    setTimeout(() => controller.abort(), ms)
    return controller.signal
  })
  onTestFinished(() => {
    timeout.mockRestore()
    vi.useRealTimers()
  })
}
