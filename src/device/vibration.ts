import { switches } from './switches'

/** iOS has no vibration. */
export function canVibrate(): boolean {
  return typeof navigator.vibrate === 'function'
}

/** Milliseconds on, off, on and so forth. */
export function vibrate(pattern: number | readonly number[]): void {
  // Before the first tap, Chrome refuses and logs an error.
  if (!switches.vibration || !canVibrate() || navigator.userActivation?.hasBeenActive === false)
    return
  navigator.vibrate(typeof pattern === 'number' ? pattern : [...pattern])
}
