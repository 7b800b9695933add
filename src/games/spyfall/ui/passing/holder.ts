import { onScopeDispose, ref, type Ref } from 'vue'
import type { SeatId } from '../../../../engine/player'

/**
 * Whose secrets are on the screen. It lives in memory alone, and is forgotten whenever the page is
 * hidden or the back button is pressed, since the device may then change hands.
 */
export function useHolder(): Ref<SeatId | null> {
  const holder = ref<SeatId | null>(null)
  const listening = new AbortController()
  const options = { signal: listening.signal }
  const forget = (): void => void (holder.value = null)
  window.addEventListener('popstate', forget, options)
  window.addEventListener('pagehide', forget, options)
  document.addEventListener('visibilitychange', forget, options)
  onScopeDispose(() => listening.abort())
  return holder
}
