import { onBeforeUnmount, onMounted } from 'vue'

/** Takes files dropped anywhere on the page, which the browser would open in place of the app. */
export function useFileDrop(take: (files: File[]) => void): void {
  const stop = new AbortController()

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    if (event.type === 'drop') take([...event.dataTransfer.files])
  }

  onMounted(() => {
    window.addEventListener('dragover', onDrag, { signal: stop.signal })
    window.addEventListener('drop', onDrag, { signal: stop.signal })
  })
  onBeforeUnmount(() => stop.abort())
}
