import { watchEffect, type Ref } from 'vue'

const GAP_PX = 8

/** Keeps toasts clear of an element at the top of the screen, such as a bar with its banners. */
export function useToastsBelow(element: Readonly<Ref<HTMLElement | null>>): void {
  const { style } = document.documentElement
  watchEffect((onCleanup) => {
    const box = element.value
    if (!box) return
    const observer = new ResizeObserver(() =>
      style.setProperty('--toasts-top', `${box.getBoundingClientRect().bottom + GAP_PX}px`),
    )
    observer.observe(box)
    onCleanup(() => {
      observer.disconnect()
      style.removeProperty('--toasts-top')
    })
  })
}
