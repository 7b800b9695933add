import { computed, type Ref } from 'vue'
import { COUNTDOWN_MS } from '../../kit/rules/ready'
import { useCountdown } from '../../kit/ui/time'
import { SAFETY_MS } from '../rules/modes/bouts'
import { SECOND_LOOK_MS } from '../rules/tuning'
import { playOf, type JoustMatch } from './match'

/** Seconds until the round begins, or the next fight that the viewer is in or watches. See `useCountdown`. */
export function useCountIn(match: JoustMatch): Readonly<Ref<number | null>> {
  const beginsAt = computed(() => {
    const view = playOf(match)
    if (!view || view.decided) return null
    const fight = view.me ? view.me.turn : view.lap
    return Math.max(view.startsAt, fight?.from ?? 0)
  })
  return useCountdown(
    match,
    () => beginsAt.value,
    () => {
      const view = playOf(match)
      if (view?.startsAt !== beginsAt.value) return SAFETY_MS
      return COUNTDOWN_MS + (view.dealtAgain ? SECOND_LOOK_MS : 0)
    },
  )
}
