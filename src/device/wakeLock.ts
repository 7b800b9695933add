import { onScopeDispose, shallowRef } from 'vue'
import { appleVersion, isInstalled, isIos, type Agent } from './browser'

/** The screen may lock itself though Parlour asked it not to: on plain http, in battery saving, or on an older iPhone. */
export const mayDoze = shallowRef(false)

/** Before iOS 18.4, an installed app is granted the lock, and it does nothing. */
function lockIsHollow(agent: Agent = navigator): boolean {
  if (!isIos(agent) || !isInstalled(agent)) return false
  const [major, minor] = appleVersion(agent) ?? [0, 0]
  return major < 18 || (major === 18 && minor < 4)
}

/** Keeps the screen on for as long as the calling scope lives. Resolves at the browser's first answer. */
export function useWakeLock(): Promise<void> {
  const listening = new AbortController()
  let lock: WakeLockSentinel | undefined
  let asking = false

  async function hold(): Promise<void> {
    if (asking || document.hidden || (lock && !lock.released)) return
    asking = true
    try {
      lock = await navigator.wakeLock.request('screen')
      mayDoze.value = lockIsHollow()
      if (listening.signal.aborted) release()
    } catch {
      mayDoze.value = !document.hidden
    }
    asking = false
  }

  function release(): void {
    listening.abort()
    lock?.release().catch(() => {})
  }

  // The browser lets go whenever the page is hidden, and Safari may want a tap before it agrees.
  document.addEventListener('visibilitychange', hold, { signal: listening.signal })
  document.addEventListener('click', hold, { signal: listening.signal })
  onScopeDispose(release)
  return hold()
}
