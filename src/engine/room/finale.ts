import type { Finale } from '../eveningShapes'
import { topOf } from '../feats'
import { addScores, placeIn, type Game, type Scores } from '../game'
import type { SeatId } from '../player'
import { featsOf, pointsOf, type Ledger } from './evening'

/** `totals` has everyone who can be named. */
export function finaleOf(ledger: Ledger, totals: Scores, games: readonly Game[]): Finale {
  return { awards: awardsOf(ledger, totals, games), comeback: comebackOf(ledger, totals) }
}

/** One that everybody would share says nothing, and is not given. */
function awardsOf(ledger: Ledger, totals: Scores, games: readonly Game[]): Finale['awards'] {
  const feats = featsOf(ledger)
  const everyone = Object.keys(totals).length
  return games.flatMap(({ id: game, awards = {} }) =>
    Object.entries(awards).flatMap(([id, meritOf]) => {
      const figures = Object.entries(feats[game]?.[id] ?? {}).filter(([seat]) => seat in totals)
      const winners = topOf(figures, ([, figure]) => meritOf(figure))
      const [first] = winners
      if (!first || (everyone > 1 && winners.length === everyone)) return []
      return { game, id, seats: winners.map(([seat]) => seat), figure: first[1] }
    }),
  )
}

/** The longest climb from a place after some match to the final one. Arriving late is no fall. */
function comebackOf({ earlier, results }: Ledger, totals: Scores): Finale['comeback'] {
  const lowest: Record<SeatId, number> = {}
  const counted = results.filter(({ weight }) => weight > 0)
  let soFar = earlier
  for (const result of counted.slice(0, -1)) {
    soFar = addScores([soFar, pointsOf(result)])
    for (const seat of Object.keys(soFar)) {
      lowest[seat] = Math.max(lowest[seat] ?? 0, placeIn(soFar, seat))
    }
  }
  const climbs = Object.keys(totals).map((seat) => {
    return { seat, from: lowest[seat] ?? 0, to: placeIn(totals, seat) }
  })
  const best = topOf(climbs, ({ from, to }) => (from > to ? [from - to, -to] : null))
  const [first] = best
  return first ? { seats: best.map(({ seat }) => seat), from: first.from, to: first.to } : null
}
