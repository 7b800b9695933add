import { onScopeDispose, type Ref, shallowRef } from 'vue'

/**
 * Keeps the screen on for as long as the calling scope lives. `refused` is true where the device
 * will not: on plain http, in battery saving, or in an app installed on iOS before 18.4.
 */
export function useWakeLock(): { refused: Readonly<Ref<boolean>> } {
  const refused = shallowRef(false)
  const listening = new AbortController()
  let lock: WakeLockSentinel | undefined
  let asking = false

  async function hold(): Promise<void> {
    if (asking || document.hidden || (lock && !lock.released)) return
    asking = true
    try {
      lock = await navigator.wakeLock.request('screen')
      refused.value = false
      if (listening.signal.aborted) release()
    } catch {
      refused.value = !document.hidden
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
  void hold()
  onScopeDispose(release)
  return { refused }
}
