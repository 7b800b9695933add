import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, nextTick, shallowRef } from 'vue'
import {
  useClock,
  useCountdown,
  useResumeSeconds,
  useSecondsUntil,
} from '../../../src/games/kit/ui/time'

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

function after<Value>(steps: number[], read: () => Value): Value[] {
  return steps.map((ms) => (vi.advanceTimersByTime(ms), read()))
}

const runningClock = () => ({ now: () => Date.now(), paused: shallowRef(false) })

function pausedClock() {
  const resumesAt = shallowRef<number | null>(null)
  const resumesIn = () => resumesAt.value && Math.max(0, resumesAt.value - Date.now())
  const seconds = effectScope().run(() => useResumeSeconds({ resumesIn }, () => resumesAt.value))!
  const resumeAt = (at: number | null) => ((resumesAt.value = at), nextTick())
  return { seconds, resumeAt }
}

test('seconds left are rounded up, and stop at 0', () => {
  const seconds = effectScope().run(() => useSecondsUntil(runningClock(), () => 1500))!
  expect(after([0, 500, 900, 100, 5000], () => seconds.value)).toEqual([2, 1, 1, 0, 0])
})

test('a clock is read once a second, on the second, and not at all once its time is up', () => {
  const clock = runningClock()
  const now = vi.spyOn(clock, 'now')
  const seconds = effectScope().run(() => useSecondsUntil(clock, () => 60_300))!
  now.mockClear()
  expect(after([299, 1, 999, 1], () => seconds.value)).toEqual([61, 60, 60, 59])
  vi.advanceTimersByTime(120_000)
  expect([seconds.value, now.mock.calls.length, vi.getTimerCount()]).toEqual([0, 61, 0])
})

test('a clock that is paused just short of a second does not spin, and goes on at once', async () => {
  const clock = { now: vi.fn(() => 999), paused: shallowRef(true) }
  const seconds = effectScope().run(() => useSecondsUntil(clock, () => 5000))!
  vi.advanceTimersByTime(10_000)
  expect(clock.now.mock.calls.length).toBeLessThan(50)
  clock.now.mockReturnValue(1000)
  clock.paused.value = false
  await nextTick()
  expect(seconds.value).toBe(4)
})

test('a far-off change is still noticed within a second when the clock jumps', () => {
  let time = 0
  const clock = { now: () => time, paused: shallowRef(false) }
  const isDue = effectScope().run(() =>
    useClock(
      clock,
      (now) => now >= 90_000,
      () => [null, 90_000],
    ),
  )!
  time = 95_000
  expect(after([1000], () => isDue.value)).toEqual([true])
})

test('a countdown never begins above 3, and a clock that steps back does not restart it', async () => {
  const startsAt = shallowRef<number | null>(null)
  const seconds = effectScope().run(() => useCountdown(Date, () => startsAt.value))!
  expect([seconds.value, vi.getTimerCount()]).toEqual([null, 0])
  startsAt.value = 3100
  await nextTick()
  expect(after([0, 1100, 1980, 20], () => seconds.value)).toEqual([3, 2, 1, 0])
  vi.setSystemTime(2900)
  expect([after([100], () => seconds.value), vi.getTimerCount()]).toEqual([[0], 0])
})

test('the countdown after a pause runs to 0, with no timer before or after it', async () => {
  const { seconds, resumeAt } = pausedClock()
  expect([seconds.value, vi.getTimerCount()]).toEqual([0, 0])
  await resumeAt(2900)
  expect(after([0, 900, 1000, 900, 100], () => seconds.value)).toEqual([3, 2, 1, 1, 0])
  expect(vi.getTimerCount()).toBe(0)
})

test('a clock error starts no countdown, and a new pause ends one', async () => {
  const { seconds, resumeAt } = pausedClock()
  await resumeAt(249)
  expect(seconds.value).toBe(0)
  await resumeAt(3000)
  await resumeAt(null)
  expect([seconds.value, vi.getTimerCount()]).toEqual([0, 0])
})
