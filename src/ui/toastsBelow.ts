import { watchEffect, type Ref } from 'vue'

const GAP_PX = 8
/** Room for one toast, however little is left below. */
const MIN_ROOM_PX = 88

const anchors = new Set<HTMLElement>()

function place(): void {
  const { style } = document.documentElement
  const bottoms = [...anchors].map((anchor) => anchor.getBoundingClientRect().bottom)
  const top = Math.min(Math.max(...bottoms) + GAP_PX, innerHeight - MIN_ROOM_PX)
  if (anchors.size > 0) style.setProperty('--toasts-top', `${top}px`)
  else style.removeProperty('--toasts-top')
}

/** Keeps toasts clear of an element at the top of the screen, such as a bar, a clock or a card. */
export function useToastsBelow(element: Readonly<Ref<HTMLElement | null>>): void {
  watchEffect((onCleanup) => {
    const box = element.value
    if (!box) return
    anchors.add(box)
    // A frame later: WebKit reports a loop if the page is restyled from inside an observer.
    const observer = new ResizeObserver(() => requestAnimationFrame(place))
    observer.observe(box)
    onCleanup(() => {
      observer.disconnect()
      anchors.delete(box)
      requestAnimationFrame(place)
    })
  })
}
