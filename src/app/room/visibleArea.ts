import { onScopeDispose, shallowRef, type CSSProperties, type Ref } from 'vue'

type Area = Pick<CSSProperties, 'top' | 'height'>

/**
 * The part of the page that an on-screen keyboard leaves free, which on iOS no CSS unit gives.
 * Undefined while the page is pinched, so that zooming in does not shrink the layout.
 */
export function useVisibleArea(viewport = window.visualViewport): Ref<Area | undefined> {
  const area = shallowRef<Area>()
  if (!viewport) return area

  const measure = (): void => {
    const pinched = Math.abs(viewport.scale - 1) > 0.01
    area.value = pinched
      ? undefined
      : { top: `${viewport.offsetTop}px`, height: `${viewport.height}px` }
  }
  measure()
  for (const event of ['resize', 'scroll']) {
    viewport.addEventListener(event, measure)
    onScopeDispose(() => viewport.removeEventListener(event, measure))
  }
  return area
}
