import { shallowRef, watch, type Ref } from 'vue'
import { vibrate } from '../../../../device/vibration'
import type { JoustView } from '../../rules/shapes'
import type { JoustMatch } from '../match'

const BUZZ_MS = [80, 60, 80]

/** A side that is dealt again counts as new even if it is the same, or the buzz would give it away. */
function cardIn(view: JoustView): string | null {
  const own = view.phase === 'over' ? null : view.phase === 'ready' ? view : view.me
  if (own?.side) return `${own.side.deal}`
  return own?.role ? `${own.role.id} ${own.role.mark}` : null
}

/** The player's card has changed in this round, as a Hunter's does whose Beast does not play. */
export function useRoleChanged(match: JoustMatch): Readonly<Ref<boolean>> {
  const changed = shallowRef(false)
  watch(match.view, (view, before) => {
    const [is, was] = [cardIn(view), cardIn(before)]
    if (view.round !== before.round || view.mode !== before.mode) changed.value = false
    else if (is && was && is !== was) {
      changed.value = true
      vibrate(BUZZ_MS)
    }
  })
  return changed
}
