import { onBeforeUnmount, onMounted } from 'vue'

/** Listens on the document for as long as the component is mounted. */
export function useListener<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
): void {
  onMounted(() => document.addEventListener(name, listener))
  onBeforeUnmount(() => document.removeEventListener(name, listener))
}

export function onControl(event: Event): boolean {
  return event.target instanceof Element && event.target.matches('a, button, input, textarea')
}

/** The key belongs to a sheet that is open over the game. */
export function inDialog(event: Event): boolean {
  return event.target instanceof Element && event.target.closest('dialog') !== null
}
