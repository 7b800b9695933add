import { onScopeDispose, ref, type Ref } from 'vue'
import { playTones } from '../../device/sound'

const STEP_MS = 1100
const FIRST_MS = 300
const FANFARE_HZ = [523, 659, 784, 1047, 784, 1047]
const NOTE_MS = 130

/**
 * Counts up to the winner. It gives the best place shown so far: past the last at first, and 0 once
 * all is shown. `places` has the winner's first.
 */
export function useReveal(places: readonly number[], sounds: boolean): Readonly<Ref<number>> {
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches
  const revealed = ref(isStill ? 0 : Infinity)

  function show(place: number): void {
    if (!isStill) revealed.value = place
    if (!sounds || place === 0) return
    const notes = place === 1 ? FANFARE_HZ : [place === 2 ? 440 : 349]
    playTones(
      notes.map((hz, at) => ({ hz, atMs: at * NOTE_MS, ms: 2 * NOTE_MS, wave: 'triangle' })),
    )
  }

  const order = isStill ? [1] : [0, ...places].reverse()
  const timers = order.map((place, at) => setTimeout(show, FIRST_MS + at * STEP_MS, place))
  onScopeDispose(() => timers.forEach(clearTimeout))
  return revealed
}
