import { onScopeDispose, shallowRef, type Ref } from 'vue'

/**
 * Calls back when the phone is locked or switched to another app, which stops its sensor. A reload
 * hides the page too, just before or after `pagehide` by browser, and is not reported.
 */
export function onSwitchedAway(listener: () => void, globals: Window = window): void {
  const listening = new AbortController()
  const { signal } = listening
  let unloading = false
  let timer: ReturnType<typeof setTimeout> | undefined

  function report(): void {
    if (!unloading && globals.document.visibilityState === 'hidden') listener()
  }

  function reportSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(report)
  }

  globals.addEventListener('pagehide', () => (unloading = true), { signal })
  globals.addEventListener('pageshow', () => (unloading = false), { signal })
  globals.document.addEventListener('visibilitychange', reportSoon, { signal })
  onScopeDispose(() => {
    listening.abort()
    clearTimeout(timer)
  })
}

/** Whether the phone is locked or switched away now, as `onSwitchedAway` judges it. */
export function useSwitchedAway(): Readonly<Ref<boolean>> {
  const isHidden = (): boolean => document.visibilityState === 'hidden'
  const away = shallowRef(isHidden())
  const onChange = (): void => void (away.value &&= isHidden())
  onSwitchedAway(() => (away.value = true))
  document.addEventListener('visibilitychange', onChange)
  onScopeDispose(() => document.removeEventListener('visibilitychange', onChange))
  return away
}
