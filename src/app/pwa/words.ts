import { isInsideApp } from '../../device/browser'
import { lastsOnlyAWeek } from '../../device/install'
import type { PlainId } from '../../language/ids'
import { offline } from './updates'

/** Whether Parlour will open with no internet, and for how long. Reactive. */
export function offlineMessage(): PlainId {
  const now = offline.value
  if (isInsideApp() && (now === 'ready' || now === 'refused')) {
    return 'offline-in-app'
  }
  return now === 'ready' && lastsOnlyAWeek() ? 'offline-a-week' : `offline-${now}`
}
