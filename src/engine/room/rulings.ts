// The host's changes to the evening's points. Each gives null where it would change nothing.
import type { Ruling, Weight } from '../eveningShapes'
import { addScores } from '../game'
import type { SeatId } from '../player'
import {
  addGamesFeats,
  closeLast,
  eveningPoints,
  NEW_EVENING,
  type Evening,
  type Ledger,
} from './evening'

/** As far back as undo goes. */
const MAX_RULINGS = 50

function noted(evening: Evening, ruling: Ruling): Evening {
  const rulings = [...evening.rulings, ruling].slice(-MAX_RULINGS)
  const cleared = rulings[0]?.is === 'reset' ? evening.cleared : null
  return { ...evening, rulings, cleared, serial: ruling.id }
}

function withPoints(evening: Evening, seat: SeatId, points: number): Evening {
  const all = Object.entries(addScores([evening.byHand, { [seat]: points }]))
  return { ...evening, byHand: Object.fromEntries(all.filter(([, total]) => total !== 0)) }
}

function withWeight(evening: Evening, match: number, weight: Weight): Evening {
  const results = evening.results.map((one) => (one.id === match ? { ...one, weight } : one))
  return { ...evening, results }
}

export function givePoint(evening: Evening, seat: SeatId, points: 1 | -1): Evening {
  const id = evening.serial + 1
  return noted(withPoints(evening, seat, points), { is: 'point', id, seat, points })
}

export function weigh(evening: Evening, match: number, weight: Weight): Evening | null {
  const was = evening.results.find(({ id }) => id === match)?.weight
  if (was === undefined || was === weight) return null
  const id = evening.serial + 1
  return noted(withWeight(evening, match, weight), { is: 'weight', id, match, weight, was })
}

export function nextEvening({ serial }: Evening): Evening {
  return { ...NEW_EVENING, number: serial + 1, serial: serial + 1 }
}

/** Only the last reset can be undone, so what it keeps does not go back past the one before. */
export function reset(evening: Evening): Evening | null {
  if (Object.keys(eveningPoints(evening)).length === 0) return null
  const { serial, cleared, before, over, rulings, ...ledger } = closeLast(evening)
  const next = nextEvening(evening)
  return {
    ...next,
    rulings: [{ is: 'reset', id: next.serial }],
    cleared: { ...ledger, rulings: rulings.filter(({ is }) => is !== 'reset') },
  }
}

/** Matches that were played since the reset follow those that it cleared. */
function restored(evening: Evening, cleared: Ledger): Evening {
  const { earlierFeats, results } = evening
  return {
    ...evening,
    ...cleared,
    earlier: addScores([cleared.earlier, evening.earlier]),
    earlierFeats: addGamesFeats([cleared.earlierFeats, earlierFeats]),
    results: [...cleared.results, ...results],
    before: addScores([eveningPoints(cleared), evening.before]),
    cleared: null,
  }
}

export function undo(evening: Evening, id: number): Evening | null {
  const last = evening.rulings.at(-1)
  if (last?.id !== id) return null
  const rest = { ...evening, rulings: evening.rulings.slice(0, -1) }
  if (last.is === 'point') return withPoints(rest, last.seat, -last.points)
  if (last.is === 'weight') return withWeight(rest, last.match, last.was)
  return evening.cleared && restored(rest, evening.cleared)
}
