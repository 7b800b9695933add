import { onScopeDispose, shallowRef, type Ref } from 'vue'

/** Null where the browser has no full screen, as on an iPhone. */
export function useFullScreen(): { on: Readonly<Ref<boolean>>; toggle(): void } | null {
  if (!document.fullscreenEnabled) return null
  const on = shallowRef(document.fullscreenElement !== null)
  const follow = (): void => void (on.value = document.fullscreenElement !== null)
  document.addEventListener('fullscreenchange', follow)
  onScopeDispose(() => document.removeEventListener('fullscreenchange', follow))
  const change = (): Promise<void> =>
    on.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()
  return { on, toggle: () => void change().catch(follow) }
}
