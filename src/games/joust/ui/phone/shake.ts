import type { Reading } from '../../rules/actions'
import { FAST_LIMIT } from '../../rules/tuning'

const SHAKE_FORCE = 5
const SHAKE_READINGS = 5
/** Time to stop jostling and to look at the scores, before a shake can mean "ready". */
const IGNORED_READINGS = 20

/** Gives true for the reading that completes half a second of shaking, begun from calm. */
export function createShakeDetector(): (reading: Reading) => boolean {
  let heard = 0
  let calmed = false
  let streak = 0
  return ({ force }) => {
    heard++
    calmed ||= force < FAST_LIMIT
    streak = calmed && heard > IGNORED_READINGS && force >= SHAKE_FORCE ? streak + 1 : 0
    return streak === SHAKE_READINGS
  }
}
