/**
 * After any typing, shaking an iPhone opens "Undo Typing" over the game. Safari forgets what there
 * is to undo when a frame goes away, once no field has the focus.
 */
export function forgetTyping(page: Document = document): void {
  const focused = page.activeElement
  if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) focused.blur()
  const frame = page.createElement('iframe')
  frame.hidden = true
  page.body.append(frame)
  frame.remove()
}
