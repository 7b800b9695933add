import { shallowRef, watch, type Ref } from 'vue'
import { vibrate } from '../../../../device/vibration'
import type { JoustMatch } from '../match'

const BUZZ_MS = [80, 60, 80]

/** The player was dealt a second role for this round, as a Hunter is whose Beast does not play. */
export function useRoleChanged(match: JoustMatch): Readonly<Ref<boolean>> {
  const changed = shallowRef(false)
  watch(match.view, (view, before) => {
    const [is, was] = [view, before].map((each) =>
      each.phase === 'over' ? undefined : (each.phase === 'ready' ? each : each.me)?.role?.id,
    )
    if (view.round !== before.round) changed.value = false
    else if (is && was && is !== was) {
      changed.value = true
      vibrate(BUZZ_MS)
    }
  })
  return changed
}
