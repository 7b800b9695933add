import type { Reading } from '../../rules/actions'
import { MAX_CLOCK_ERROR_MS, MAX_FORCE, READING_MS } from '../../rules/tuning'

/** A slow sensor or a busy page can miss a stretch. Any longer gap is a real absence. */
const MAX_BRIDGED_MS = 1000

export type Sampler = (force: number, at: number) => void

/** Averages samples, which come at any rate, into one reading for each stretch of room time. */
export function createSampler(emit: (reading: Reading) => void): Sampler {
  let endsAt = -Infinity
  let sum = 0
  let count = 0

  function give(at: number, force: number): void {
    emit({ at, force: Math.round(Math.min(force, MAX_FORCE) * 100) / 100 })
  }

  return (force, at) => {
    const stretch = (Math.floor(at / READING_MS) + 1) * READING_MS
    const setBack = stretch < endsAt - MAX_CLOCK_ERROR_MS
    if (stretch > endsAt || setBack) {
      if (!setBack && stretch - endsAt <= MAX_BRIDGED_MS) {
        give(endsAt, sum / count)
        for (let missed = endsAt + READING_MS; missed < stretch; missed += READING_MS) {
          give(missed, force)
        }
      }
      endsAt = stretch
      sum = count = 0
    }
    sum += force
    count++
  }
}
