import { onScopeDispose, shallowRef, watch, watchEffect, type Ref } from 'vue'
import { CLOCK_ERROR_MS } from '../../../engine/clock'
import type { Match } from '../../manifest'
import { COUNTDOWN_MS } from '../rules/ready'

const SECOND_MS = 1000
/** How often a screen reads the room's clock, for what changes at no set time. */
export const CLOCK_POLL_MS = 100
/** Faster, since players start on it. */
const COUNTDOWN_POLL_MS = 20

/** Whole seconds, rounded up, so that it is 0 only once the time has come. */
export function secondsUntil(end: number, now: number): number {
  return Math.max(0, Math.ceil((end - now) / SECOND_MS))
}

export type Clock = Pick<Match, 'now' | 'paused'>

/**
 * Follows something that depends on the room's time, which is not reactive. It sleeps until the
 * next of `changesAt`, and once they have all passed it has no timer at all.
 */
export function useClock<Value>(
  clock: Clock,
  read: (now: number) => Value,
  changesAt: (now: number) => readonly (number | null | undefined)[],
): Readonly<Ref<Value>> {
  const reading = shallowRef(read(clock.now()))
  let timer: ReturnType<typeof setTimeout> | undefined

  function look(): void {
    const now = clock.now()
    const waitMs = Math.min(...changesAt(now).map((at) => (at && at > now ? at - now : Infinity)))
    const leastMs = clock.paused.value ? CLOCK_ERROR_MS : 0
    reading.value = read(now)
    clearTimeout(timer)
    // The clock can jump, as when this device has slept, so no sleep is longer than a second.
    if (waitMs < Infinity) timer = setTimeout(look, Math.min(Math.max(waitMs, leastMs), SECOND_MS))
  }

  // Whatever is reactive in the reading, such as a deadline, shows at once.
  watchEffect(look)
  onScopeDispose(() => clearTimeout(timer))
  return reading
}

/** When `secondsUntil` that end next changes. */
export function nextSecond(end: number, now: number): number {
  return end - Math.max(0, secondsUntil(end, now) - 1) * SECOND_MS
}

/** Follows `secondsUntil` a room time. It changes only when the second does. */
export function useSecondsUntil(clock: Clock, end: () => number): Readonly<Ref<number>> {
  return useClock(
    clock,
    (now) => secondsUntil(end(), now),
    (now) => [nextSecond(end(), now)],
  )
}

/**
 * Whole seconds until play starts: null while there is no start time, and 0 from the start on. A
 * clock that runs behind never makes it begin too high, and one that steps back never restarts it.
 */
export function useCountdown(
  clock: { now(): number },
  startsAt: () => number | null,
  lengthMs: () => number = () => COUNTDOWN_MS,
): Readonly<Ref<number | null>> {
  const seconds = shallowRef<number | null>(null)
  watch(
    startsAt,
    (start, _before, onCleanup) => {
      if (start === null) return void (seconds.value = null)
      const count = (): void => {
        seconds.value = Math.min(secondsUntil(start, clock.now()), lengthMs() / SECOND_MS)
        if (seconds.value === 0) clearInterval(timer)
      }
      const timer = setInterval(count, COUNTDOWN_POLL_MS)
      onCleanup(() => clearInterval(timer))
      count()
    },
    { immediate: true },
  )
  return seconds
}

/**
 * Whole seconds of the countdown after a pause, and 0 when there is none. No timer runs between
 * countdowns, so `restartOn` must change whenever one may have begun or been called off.
 */
export function useResumeSeconds(
  clock: { resumesIn(): number | null },
  restartOn: () => unknown,
): Readonly<Ref<number>> {
  const seconds = shallowRef(0)
  let timer: ReturnType<typeof setTimeout> | undefined

  function count(): void {
    clearTimeout(timer)
    const leftMs = clock.resumesIn() ?? 0
    if (seconds.value === 0 && leftMs < CLOCK_ERROR_MS) return
    seconds.value = secondsUntil(leftMs, 0)
    if (leftMs > 0) timer = setTimeout(count, leftMs % SECOND_MS || SECOND_MS)
  }

  watch(restartOn, count, { immediate: true })
  onScopeDispose(() => clearTimeout(timer))
  return seconds
}
