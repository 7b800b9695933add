import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { CLOCK_ERROR_MS } from '../../../engine/clock'
import { useTicker } from '../../../ui/useTicker'
import { COUNTDOWN_MS } from '../rules/ready'

const SECOND_MS = 1000
/** How often a screen reads the room's clock, which is not reactive. */
export const CLOCK_POLL_MS = 100
/** Faster, since players start on it. */
const COUNTDOWN_POLL_MS = 20

/** Whole seconds, rounded up, so that it is 0 only once the time has come. */
export function secondsUntil(end: number, now: number): number {
  return Math.max(0, Math.ceil((end - now) / SECOND_MS))
}

/** Follows `secondsUntil` a room time. It changes only when the second does. */
export function useSecondsUntil(
  clock: { now(): number },
  end: () => number,
): Readonly<Ref<number>> {
  return useTicker(() => secondsUntil(end(), clock.now()), CLOCK_POLL_MS)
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
