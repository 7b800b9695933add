import * as v from 'valibot'
import type { Progress } from '../../../engine/game'
import { Num, Seat } from '../../kit/rules/schemas'
import type { State } from './state'

type Played = Pick<State, keyof v.InferOutput<typeof TotalsSchema> | 'feats' | 'last'>

const NumBySeat = v.record(Seat, Num)

const TotalsSchema = v.object({
  number: v.pipe(v.number(), v.safeInteger(), v.minValue(2)),
  totalPoints: NumBySeat,
  totalDeaths: NumBySeat,
  playedFor: NumBySeat,
  teamTotals: v.record(v.string(), v.object({ points: Num, memberPoints: Num })),
})

const NOTHING_PLAYED: Played = {
  number: 1,
  totalPoints: {},
  totalDeaths: {},
  feats: {},
  playedFor: {},
  teamTotals: {},
  last: null,
}

/** The totals alone: the last round's own scores name its roles, and are most of the size. */
export function progress(state: State): Progress {
  const { number, totalPoints, totalDeaths, playedFor, teamTotals } = state
  return { rounds: number - 1, value: { number, totalPoints, totalDeaths, playedFor, teamTotals } }
}

/** What a match starts from. */
export function playedSoFar(progress: unknown): Played {
  const { success, output } = v.safeParse(TotalsSchema, progress)
  if (!success) return NOTHING_PLAYED
  return {
    ...NOTHING_PLAYED,
    ...output,
    last: { number: output.number - 1, mode: null, scores: [] },
  }
}
