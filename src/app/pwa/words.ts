import { isInsideApp } from '../../device/browser'
import { lastsOnlyAWeek } from '../../device/install'
import { offline } from './updates'

const WORDS = {
  preparing: 'Saving for offline play…',
  ready: 'Ready to play offline',
  insecure: 'Offline play needs an https address',
  refused: 'This browser won’t keep Parlour for offline play here',
  interrupted: 'Not saved for offline play. Reload to try again',
}

/** Whether Parlour will open with no internet, and for how long. Reactive. */
export function offlineWords(): string {
  const now = offline.value
  if (isInsideApp() && (now === 'ready' || now === 'refused')) {
    return 'To keep Parlour for offline play, open it in your browser'
  }
  return now === 'ready' && lastsOnlyAWeek()
    ? 'Ready to play offline for a week, or for good once installed'
    : WORDS[now]
}
