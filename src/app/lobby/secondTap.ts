/** The second half of a double tap must not press whatever the first half puts in its place. */
export function ignoreSecondTap(): void {
  function drop(event: MouseEvent): void {
    if (event.detail < 2) return
    event.stopPropagation()
    event.preventDefault()
  }
  addEventListener('click', drop, { capture: true, once: true })
}
