// The finale's decorations as SVG paths, which the screen and the saved picture both draw.

export const BUNTING_COLOURS = ['--player-1', '--brass-face', '--player-7', '--paper', '--player-5']

const FLAGS_IN_A_SWAG = 7
const RAYS = 18

/** In a box of 24 by 16. */
export const CROWN = 'M2 15 0 3.5l6.5 4.2L12 0l5.5 7.7L24 3.5 22 15z'

export interface Bunting {
  readonly string: string
  readonly flags: readonly { readonly path: string; readonly colour: string }[]
}

/** Swags of flags along the top of a box, each `swag` wide and about a quarter of that deep. */
export function bunting(swags: number, swag: number): Bunting {
  const point = (along: number): [x: number, y: number] => {
    const share = along % 1
    return [along * swag, swag * 0.44 * share * (1 - share)]
  }
  const flags = Array.from({ length: swags * FLAGS_IN_A_SWAG }, (_, index) => {
    const [x1, y1] = point((index + 0.1) / FLAGS_IN_A_SWAG)
    const [x2, y2] = point((index + 0.9) / FLAGS_IN_A_SWAG)
    // The tip hangs between straight down and square to the string.
    const tip = [(x1 + x2) / 2 - (y2 - y1) * 0.35, (y1 + y2) / 2 + (x2 - x1) * 1.1]
    const colour = BUNTING_COLOURS[index % BUNTING_COLOURS.length] ?? ''
    return { path: `M${x1} ${y1}L${x2} ${y2}L${tip.join(' ')}z`, colour }
  })
  return { string: `M0 0${`q${swag / 2} ${swag * 0.22} ${swag} 0`.repeat(swags)}`, flags }
}

/** Wedges that spread from the origin. */
export function sunburst(radius: number): string {
  const edge = (turn: number): string => {
    const angle = (turn / RAYS) * 2 * Math.PI
    return `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`
  }
  const ray = (index: number): string => `M0 0L${edge(index - 0.25)}L${edge(index + 0.25)}z`
  return Array.from({ length: RAYS }, (_, index) => ray(index)).join('')
}

/** The colour of each step, and its height in ems. Text on any of them is `--on-brass-face`. */
export const PLINTHS: Readonly<Record<number, { colour: string; ems: number }>> = {
  1: { colour: '--brass-face', ems: 5.6 },
  2: { colour: '--silver', ems: 4.3 },
  3: { colour: '--bronze', ems: 3.4 },
}

/** A step is wider for each who shares it, but not in proportion, since their names wrap. */
export function stepWidth(people: number, place: number): number {
  return Math.max(1, Math.sqrt(people / 2)) * (place === 1 ? 1.2 : 1)
}
