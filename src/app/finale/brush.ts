import { playerColour } from '../../ui/playerColour'

export interface TextStyle {
  readonly size: number
  /** A token, such as `--ink`. */
  readonly colour: string
  readonly font?: 'display' | 'body'
  readonly align?: 'start' | 'center' | 'end'
  /** Text that is wider is set smaller, and at last narrower. */
  readonly within: number
}

/** Under this share of its size, text is squeezed and not shrunk. */
const LEAST_SHARE = 0.6

/**
 * Draws on a canvas with the app's own tokens, in the dark theme whatever the device's is. Each `x`
 * counts from the side where reading starts.
 */
export class Brush {
  private readonly flow: 1 | -1

  constructor(
    readonly context: CanvasRenderingContext2D,
    direction: 'ltr' | 'rtl',
  ) {
    context.textBaseline = 'middle'
    context.direction = direction
    this.flow = direction === 'rtl' ? -1 : 1
  }

  private fromLeft(x: number): number {
    return this.flow > 0 ? x : this.context.canvas.width - x
  }

  /** The browser works a token out only for an element. */
  private resolve(property: 'color' | 'fontFamily', value: string): string {
    const probe = document.createElement('span')
    probe.className = 'on-felt'
    probe.style[property] = value
    document.body.append(probe)
    const resolved = getComputedStyle(probe)[property]
    probe.remove()
    return resolved
  }

  colour(token: string): string {
    return this.resolve('color', `var(${token})`)
  }

  /** A game's accent, as a surface and as text on paper. */
  accent(name: string | undefined): { face: string; text: string } {
    const probe = document.createElement('span')
    if (name) probe.dataset.accent = name
    document.body.append(probe)
    const read = (token: string): string => getComputedStyle(probe).getPropertyValue(token).trim()
    const accent = { face: read('--accent'), text: read('--accent-on-paper') }
    probe.remove()
    return accent
  }

  private paint(colour: string): void {
    this.context.fillStyle = colour.startsWith('--') ? this.colour(colour) : colour
  }

  shape(path: string, colour: string, x = 0, y = 0, scale = 1): void {
    const { context } = this
    this.paint(colour)
    context.setTransform(scale * this.flow, 0, 0, scale, this.fromLeft(x), y)
    context.fill(new Path2D(path))
    context.resetTransform()
  }

  box(x: number, y: number, width: number, height: number, colour: string, radius = 0): void {
    this.paint(colour)
    this.context.beginPath()
    const left = Math.min(this.fromLeft(x), this.fromLeft(x + width))
    this.context.roundRect(left, y, width, height, radius)
    this.context.fill()
  }

  /** A player's counter, by its centre. */
  token(number: number, x: number, y: number, radius: number): void {
    const disc = (r: number, colour: string): void =>
      this.box(x - r, y - r, 2 * r, 2 * r, colour, r)
    const colour = this.resolve('color', playerColour(number))
    disc(radius, colour)
    disc(radius * 0.92, '#ffffff59')
    disc(radius * 0.8, colour)
    const size = radius * 0.95
    this.text(String(number), x, y + size * 0.04, {
      size,
      colour: '--on-player',
      within: radius * 1.4,
    })
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    const { size, colour, font = 'display', align = 'center', within } = style
    const { context } = this
    const family = this.resolve('fontFamily', `var(--font-${font})`)
    context.font = `650 ${size}px ${family}`
    const share = Math.min(1, Math.max(LEAST_SHARE, within / context.measureText(text).width))
    context.font = `650 ${size * share}px ${family}`
    context.textAlign = align
    this.paint(colour)
    context.fillText(text, this.fromLeft(x), y, within)
  }
}
