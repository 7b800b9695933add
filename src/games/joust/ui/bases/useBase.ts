import { watch } from 'vue'
import { useSwitchedAway } from '../../../../device/switchedAway'
import { BASE_BEAT_MS } from '../../rules/tuning'
import type { JoustMatch } from '../match'

/** A table or a spectator that was a base is still lying there, so it offers itself for the next match. */
let wasBaseIn: number | null = null

/** While this device is a base and can be seen, it tells the room so. */
export function useBase(match: JoustMatch): void {
  const away = useSwitchedAway()
  const { phase, bases, base, round } = match.view.value
  if (
    wasBaseIn === match.id - 1 &&
    match.seat === null &&
    phase === 'ready' &&
    bases &&
    base === null
  ) {
    match.send({ type: 'beBase', round, on: true })
  }
  watch(
    () => match.view.value.base !== null,
    (isBase, before) => {
      if (match.seat === null && (isBase || before)) wasBaseIn = isBase ? match.id : null
    },
    { immediate: true },
  )
  watch(
    () => match.view.value.base !== null && match.view.value.phase !== 'over' && !away.value,
    (beats, _before, onCleanup) => {
      if (!beats) return
      const timer = setInterval(() => match.stream({ type: 'beat' }), BASE_BEAT_MS)
      onCleanup(() => clearInterval(timer))
    },
    { immediate: true },
  )
}
