import * as v from 'valibot'
import { WeightSchema, type LedgerView } from '../../engine/eveningShapes'
import { addScores, placeIn, type Scores } from '../../engine/game'
import type { RoomView } from '../../engine/roomView'
import { t } from '../../language/t'
import { listNames } from '../../ui/format'
import { matchName } from './rulings'

const Whole = v.pipe(v.number(), v.safeInteger())

const StandingSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  number: Whole,
  place: v.pipe(Whole, v.minValue(1)),
  points: Whole,
  byHand: Whole,
  /** From each match, and null for one that they were not in. */
  matches: v.array(v.nullable(Whole)),
  /** They played on this device. */
  own: v.boolean(),
})

/** An evening as plain data, with no seat in it. */
export const SummarySchema = v.object({
  matches: v.array(v.object({ game: v.nullable(v.string()), weight: WeightSchema })),
  standings: v.array(StandingSchema),
})

export type Standing = v.InferOutput<typeof StandingSchema>
export type Summary = v.InferOutput<typeof SummarySchema>

/** The totals and the matches, with the one in play as it stands. */
function soFar({
  evening,
  ledger: { matches, playing },
}: RoomView): [Scores, LedgerView['matches']] {
  if (!playing) return [evening, matches]
  const carried = Object.entries(matches.find(({ id }) => id === playing.id)?.points ?? {})
  const less = Object.fromEntries(carried.map(([seat, points]) => [seat, -points]))
  return [
    addScores([evening, less, playing.points]),
    [...matches.filter(({ id }) => id !== playing.id), playing],
  ]
}

/** Only those who have played, or were given a point, have a place. */
export function summaryOf(room: RoomView, seat: string | null): Summary {
  const { players, ledger } = room
  const [evening, matches] = soFar(room)
  const standings = players
    .filter(({ id }) => id in evening)
    .map(({ id, name, number }) => ({
      ...{ name, number, place: placeIn(evening, id), points: evening[id] ?? 0 },
      byHand: ledger.byHand[id] ?? 0,
      matches: matches.map(({ points }) => points[id] ?? null),
      own: id === seat,
    }))
  return {
    matches: matches.map(({ game, weight }) => ({ game, weight })),
    standings: standings.sort((one, other) => one.place - other.place || one.number - other.number),
  }
}

export function headline({ standings }: Summary): string {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name)
  const [name = ''] = names
  if (names.length === 1) return t('evening-winner', { name })
  if (names.length === 2) return t('evening-two-winners', { names: listNames(names) })
  return t('evening-winners', { count: names.length })
}

export function matchHeading({ game, weight }: Summary['matches'][number], index: number): string {
  return matchName(game, index, weight)
}
