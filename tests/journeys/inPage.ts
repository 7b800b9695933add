// These run inside the page, for drivers that cannot find a control by its accessible name.
// They may call each other, and use nothing else from this file.

export const PRESSABLE = 'button, a[href], [role=tab], input[type=radio], input[type=checkbox]'
export const FIELDS = 'input, textarea, select'

/** Text as a screen reader gets it. */
function spoken(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? ''
  if ((node as Element).getAttribute?.('aria-hidden') === 'true') return ''
  return [...node.childNodes].map(spoken).join('')
}

export function nameOf(element: HTMLElement): string {
  const ids = element.getAttribute('aria-labelledby')?.split(' ')
  const labels = ids?.map((id) => element.ownerDocument.getElementById(id)!) ?? [
    ...((element as HTMLInputElement).labels ?? []),
  ]
  const text = (labels.length > 0 ? labels : [element]).map(spoken).join(' ')
  return (element.getAttribute('aria-label') ?? text).replace(/\s+/g, ' ').trim()
}

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility !== 'hidden'
}

/** A string must be the whole name. An open sheet hides what lies behind it. */
export function findNamed(selector: string, name: string | RegExp): HTMLElement | null {
  const fits = (text: string) => (typeof name === 'string' ? text === name : name.test(text))
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const all = [...root.querySelectorAll<HTMLElement>(selector)]
  return all.find((element) => isShown(element) && fits(nameOf(element))) ?? null
}

/** The centre of a control, once it has stood still and a click there would reach it. */
export async function aim(selector: string, name: string | RegExp) {
  function centre() {
    const control = findNamed(selector, name)
    if (!control || control.matches(':disabled, [aria-disabled=true]')) return null
    control.scrollIntoView({ block: 'nearest', behavior: 'instant' })
    const { x, y, width, height } = control.getBoundingClientRect()
    const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
    if (control.contains(document.elementFromPoint(point.x, point.y))) return point
    // Something that sticks to an edge may lie over it.
    control.scrollIntoView({ block: 'center', behavior: 'instant' })
    return null
  }
  const first = centre()
  for (let frame = 0; first && frame < 5; frame++) {
    await new Promise(requestAnimationFrame)
    const now = centre()
    if (now?.x !== first.x || now.y !== first.y) return null
  }
  return first
}

/** The source of an expression that calls `work` in the page, with the functions above in reach. */
export function inPage<Args extends unknown[]>(work: (...args: Args) => unknown, ...args: Args) {
  const written = args.map((arg) => (arg instanceof RegExp ? String(arg) : JSON.stringify(arg)))
  const helpers = [spoken, nameOf, isShown, findNamed, aim].join('\n')
  return `(() => { ${helpers}; return (${work})(${written}) })()`
}
