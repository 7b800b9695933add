import { isolate, language, t } from '../../language/t'
import { ordinal } from '../../ui/format'
import { headline, type Standing, type Summary } from '../evening/summary'
import { Brush } from './brush'
import { restOf, stepsOf, type Award, type Step } from './honours'
import { bunting, CROWN, PLINTHS, stepWidth, sunburst } from './ornaments'

const WIDTH = 1600
const MARGIN = 70
const INNER = WIDTH - 2 * MARGIN
const GAP = 20
const TITLE_HEIGHT = 360
/** The podium's em. */
const EM = 58
const CROWN_HEIGHT = 100
const ALONE_HEIGHT = 205
const NAME_HEIGHT = 76
const NAME_WIDTH = 440
const AWARD_HEIGHT = 250
const AWARDS_IN_A_ROW = 3
const ROW_HEIGHT = 78
const FOOT_HEIGHT = 130

/** One band of the picture, which is drawn from its top. */
interface Band {
  readonly height: number
  draw(brush: Brush, top: number): void
}

function title(summary: Summary, caption: string): Band {
  return {
    height: TITLE_HEIGHT,
    draw(brush) {
      const { string, flags } = bunting(4, WIDTH / 4)
      Object.assign(brush.context, { strokeStyle: brush.colour('--line-strong'), lineWidth: 3 })
      brush.context.stroke(new Path2D(string))
      for (const { path, colour } of flags) brush.shape(path, colour)
      brush.text(headline(summary), WIDTH / 2, 200, { size: 112, colour: '--text', within: INNER })
      const style = { size: 42, colour: '--text-muted', font: 'body', within: INNER } as const
      brush.text(caption, WIDTH / 2, 300, style)
    },
  }
}

/** A counter and a name, from the side where reading starts. */
function drawName(brush: Brush, one: Standing, x: number, y: number, width: number): void {
  brush.token(one.number, x + 30, y, 30)
  brush.text(isolate(one.name), x + 76, y, {
    size: 50,
    colour: '--text',
    align: 'start',
    within: width - 86,
  })
}

function podium(steps: readonly Step[]): Band {
  const shares = steps.map(({ standings, place }) => stepWidth(standings.length, place))
  const unit = Math.min(560, (INNER - 40) / shares.reduce((sum, share) => sum + share, 0))
  const laidOut = steps.map((step, index) => {
    const people = step.standings.length
    const width = (shares[index] ?? 1) * unit
    const columns = Math.min(people, Math.max(1, Math.floor(width / NAME_WIDTH)))
    const names = people === 1 ? ALONE_HEIGHT : Math.ceil(people / columns) * NAME_HEIGHT + GAP
    return { ...step, width, columns, names, plinth: (PLINTHS[step.place]?.ems ?? 0) * EM }
  })
  const height = Math.max(
    ...laidOut.map(({ names, plinth, place }) => names + plinth + (place === 1 ? CROWN_HEIGHT : 0)),
  )
  // The second step stands before the first.
  laidOut.sort((one, other) => Number(other.place === 2) - Number(one.place === 2))

  function draw(brush: Brush, top: number): void {
    const floor = top + height
    let x = (WIDTH - laidOut.reduce((sum, { width }) => sum + width, 0)) / 2
    for (const { place, points, standings, width, columns, names, plinth } of laidOut) {
      const [middle, edge, within] = [x + width / 2, floor - plinth, width - 2 * GAP]
      brush.box(x + 6, edge, width - 12, plinth + 16, PLINTHS[place]?.colour ?? '', 16)
      brush.box(x + 6, edge, width - 12, 16, '#ffffff66', 8)
      const colour = '--on-brass-face'
      brush.text(ordinal(place), middle, edge + plinth * 0.42, {
        size: plinth * 0.42,
        colour,
        within,
      })
      brush.text(t('evening-points', { count: points }), middle, edge + plinth * 0.76, {
        size: 50,
        colour,
        font: 'body',
        within,
      })
      if (place === 1)
        brush.shape(CROWN, '--brass-face', middle - 66, edge - names - CROWN_HEIGHT, 5.5)
      standings.forEach((one, at) => {
        if (standings.length === 1) {
          brush.token(one.number, middle, edge - 46, 36)
          brush.text(isolate(one.name), middle, edge - 146, {
            size: place === 1 ? 104 : 80,
            colour: '--text',
            within,
          })
        } else {
          const y = edge - names + (Math.floor(at / columns) + 0.5) * NAME_HEIGHT
          drawName(brush, one, x + GAP + ((at % columns) * within) / columns, y, within / columns)
        }
      })
      x += width
    }
    brush.box(MARGIN, floor, INNER, 18, '--brass-edge', 4)
  }
  return { height: height + 70, draw }
}

function awardRow(awards: readonly Award[]): Band {
  const width = (INNER - (AWARDS_IN_A_ROW - 1) * GAP) / AWARDS_IN_A_ROW
  const start = (WIDTH - awards.length * (width + GAP) + GAP) / 2
  return {
    height: AWARD_HEIGHT,
    draw(brush, top) {
      awards.forEach(({ title, names, figure, accent }, at) => {
        const [x, within] = [start + at * (width + GAP), width - 2 * GAP]
        const [middle, { face, text }] = [x + width / 2, brush.accent(accent)]
        brush.box(x, top, width, AWARD_HEIGHT - GAP - 20, face, 20)
        brush.box(x, top + 14, width, AWARD_HEIGHT - GAP - 14, '--paper', 20)
        brush.text(title, middle, top + 60, { size: 40, colour: text, font: 'body', within })
        brush.text(names, middle, top + 122, { size: 58, colour: '--ink', within })
        brush.text(figure, middle, top + 184, {
          size: 34,
          colour: '--ink-muted',
          font: 'body',
          within,
        })
      })
    },
  }
}

function list(standings: readonly Standing[]): Band {
  const rows = Math.ceil(standings.length / 2)
  const width = INNER / 2
  const start = standings.length === 1 ? MARGIN + width / 2 : MARGIN
  return {
    height: rows * ROW_HEIGHT + 3 * GAP,
    draw(brush, top) {
      brush.box(start, top + GAP, WIDTH - 2 * start, rows * ROW_HEIGHT + 2 * GAP, '--well', 20)
      standings.forEach((one, at) => {
        const x = start + Math.floor(at / rows) * width
        const y = top + 2 * GAP + ((at % rows) + 0.5) * ROW_HEIGHT
        const figure = { size: 50, align: 'end', within: 84 } as const
        brush.text(ordinal(one.place), x + 104, y, {
          ...figure,
          size: 36,
          colour: '--text-muted',
          font: 'body',
        })
        drawName(brush, one, x + 120, y, width - 220)
        brush.text(isolate(String(one.points)), x + width - 26, y, { ...figure, colour: '--brass' })
      })
    },
  }
}

const FOOT: Band = {
  height: FOOT_HEIGHT,
  draw: (brush, top) =>
    brush.text('Parlour', WIDTH / 2, top + FOOT_HEIGHT / 2, {
      size: 48,
      colour: '--brass',
      within: INNER,
    }),
}

/** The finale as a PNG, as tall as its names need. Null where the browser cannot make one. */
export async function drawPicture(
  summary: Summary,
  awards: readonly Award[],
  caption: string,
): Promise<Blob | null> {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d')
  if (!context || summary.standings.length === 0) return null
  // A letter from each of its two files, since a canvas waits for neither.
  await document.fonts.load('650 16px Fraunces', 'ał')

  const rest = restOf(summary.standings)
  const rowCount = Math.ceil(awards.length / AWARDS_IN_A_ROW)
  const inRow = Math.ceil(awards.length / rowCount)
  const rows = Array.from({ length: rowCount }, (_, at) =>
    awards.slice(at * inRow, (at + 1) * inRow),
  )
  const steps = podium(stepsOf(summary.standings))
  const bands = [
    title(summary, caption),
    steps,
    ...rows.map(awardRow),
    ...(rest.length > 0 ? [list(rest)] : []),
    FOOT,
  ]
  // Chinese and Japanese draw some of the same characters differently.
  canvas.lang = language.value.tag
  canvas.width = WIDTH
  canvas.height = bands.reduce((sum, { height }) => sum + height, 0)

  const brush = new Brush(context, language.value.direction)
  brush.box(0, 0, WIDTH, canvas.height, '--bg')
  brush.shape(
    sunburst(2 * canvas.height + WIDTH),
    '--surface',
    WIDTH / 2,
    TITLE_HEIGHT + steps.height / 3,
  )
  let top = 0
  for (const band of bands) {
    band.draw(brush, top)
    top += band.height
  }
  return new Promise((resolve) => canvas.toBlob(resolve))
}
