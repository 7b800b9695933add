/** A double tap's touches are at most this far apart, in time and on the glass. */
const GUARD_MS = 450
const REACH_PX = 20

const CONTROLS = 'button, a[href], label, summary, [type="checkbox"], [type="radio"]'
const FIELDS = 'select, textarea, input:not([type="checkbox"], [type="radio"])'
/** A tap on one of these is never the first of a double tap. */
const REPEATING = `[data-repeats], ${FIELDS}`

interface Press {
  readonly x: number
  readonly y: number
  readonly tapped: Element | null
  /** The controls round the finger before the tap. A tap on one of those is a new tap. */
  readonly neighbours: ReadonlySet<HTMLElement>
}

function controlAt(x: number, y: number): HTMLElement[] {
  const control = document.elementFromPoint(x, y)?.closest<HTMLElement>(CONTROLS)
  return control ? [control] : []
}

function controlsRound(x: number, y: number): HTMLElement[] {
  const steps = [-REACH_PX, 0, REACH_PX]
  return steps.flatMap((dx) => steps.flatMap((dy) => controlAt(x + dx, y + dy)))
}

/** Takes what was tapped, and whatever comes under the finger, out of reach: for a moment, or until the result is called. */
function holdStill({ x, y, neighbours }: Press): () => void {
  const held = new Set<HTMLElement>()

  function hold(): void {
    const newcomers = controlsRound(x, y).filter((control) => !neighbours.has(control))
    for (const control of [...controlAt(x, y), ...newcomers]) {
      control.style.pointerEvents = 'none'
      held.add(control)
    }
  }

  // The tap must have done its own work first, such as sending a form. A sheet slides in over frames.
  const changes = new MutationObserver(hold)
  let frame = requestAnimationFrame(function look() {
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['class'] })
    hold()
    frame = requestAnimationFrame(look)
  })
  const timer = setTimeout(letGo, GUARD_MS)

  function letGo(): void {
    clearTimeout(timer)
    changes.disconnect()
    cancelAnimationFrame(frame)
    for (const control of held) control.style.pointerEvents = ''
    held.clear()
  }
  return letGo
}

/**
 * The second touch of a double tap does nothing: not to the control that the first pressed, nor to
 * what has taken its place, nor to what lies behind. Keys and scripts are not held up.
 */
export function guardSecondTaps(): void {
  let press: Press | null = null
  let last: (Press & { at: number }) | null = null
  let letGo: (() => void) | undefined
  let isSecond = false

  // Judged by when the finger came down: a busy page may not have held anything by then.
  function onPress({ clientX: x, clientY: y, target, timeStamp }: PointerEvent): void {
    const tapped =
      target instanceof Element ? target.closest<HTMLElement>(`${CONTROLS}, ${FIELDS}`) : null
    const isNewTap =
      tapped?.matches(FIELDS) || (tapped && tapped !== last?.tapped && last?.neighbours.has(tapped))
    isSecond =
      last !== null &&
      timeStamp - last.at < GUARD_MS &&
      Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= REACH_PX &&
      !isNewTap
    press = isSecond ? null : { x, y, tapped, neighbours: new Set(controlsRound(x, y)) }
  }

  function swallow(event: MouseEvent): void {
    if (!isSecond || event.detail === 0) return
    event.preventDefault()
    event.stopPropagation()
  }

  function onClick(event: MouseEvent): void {
    swallow(event)
    const first = press
    press = null
    if (!first || event.detail === 0) return
    // A tap outside a sheet closes it, and so is a tap on something.
    const acts = first.tapped
      ? !first.tapped.matches(REPEATING)
      : event.target instanceof HTMLDialogElement
    letGo?.()
    last = acts ? { ...first, at: event.timeStamp } : null
    if (acts) letGo = holdStill(first)
  }

  function onKey(): void {
    letGo?.()
    last = null
  }

  addEventListener('pointerdown', onPress, true)
  // It would take the focus, and with it a phone's keyboard, from where the first tap put it.
  addEventListener('mousedown', swallow, true)
  addEventListener('click', onClick, true)
  // Whoever has gone on to the keyboard is not tapping twice.
  addEventListener('keydown', onKey, true)
  addEventListener('beforeinput', onKey, true)
}
