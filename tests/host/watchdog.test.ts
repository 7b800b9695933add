import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { watchWorker } from '../../src/host/watchdog'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('a worker that speaks every second is left alone, and a silent one is noticed once, within 3 s', () => {
  const onSilence = vi.fn()
  const watchdog = watchWorker(0, onSilence)
  for (let beat = 0; beat < 60; beat++) {
    vi.advanceTimersByTime(1000)
    watchdog.feed()
  }
  expect(onSilence).not.toHaveBeenCalled()
  vi.advanceTimersByTime(3000)
  expect(onSilence).toHaveBeenCalledOnce()
  vi.advanceTimersByTime(60_000)
  expect(onSilence).toHaveBeenCalledOnce()
})

test('a worker that was restarted before gets longer', () => {
  const onSilence = vi.fn()
  watchWorker(1, onSilence)
  vi.advanceTimersByTime(4000)
  expect(onSilence).not.toHaveBeenCalled()
  vi.advanceTimersByTime(1000)
  expect(onSilence).toHaveBeenCalledOnce()
})

test('a page that was frozen with its worker gives it time to speak', () => {
  const onSilence = vi.fn()
  const watchdog = watchWorker(0, onSilence)
  // However long the freeze, only the one timer that was set runs at its end.
  vi.runOnlyPendingTimers()
  vi.advanceTimersByTime(900)
  watchdog.feed()
  watchdog.stop()
  watchdog.feed()
  vi.advanceTimersByTime(60_000)
  expect(onSilence).not.toHaveBeenCalled()
})
