/**
 * Sets the text of an element that its template leaves empty. It is for the few texts that must
 * change straight after a tap: it costs no render, and keeps the text node with its layout object.
 */
export function writeText(element: Element | null, text: string): void {
  const node = element?.firstChild
  if (!node) element?.append(text)
  else if (node.nodeValue !== text) node.nodeValue = text
}
