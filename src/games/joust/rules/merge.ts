import { mergeFeats } from '../../../engine/feats'
import { mergeScores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { leave, review } from './death'
import { unready } from './entrants'
import { fighterAt } from './fighter'
import { gather } from './gathering'
import { placesOf } from './newRound'
import { entrantsAfter } from './play'
import type { Fighter, JoustContext, Round, State } from './state'
import type { Lineup } from './teams'

const sum = (one: number, other: number): number => one + other

function withScoresMerged(state: State, from: SeatId, into: SeatId): State {
  const { totalPoints, totalDeaths, last } = state
  const moved = ({ [from]: team, ...rest }: Lineup): Lineup =>
    team === undefined ? rest : { [into]: team, ...rest }
  const playedBoth = last?.scores.some(({ seat }) => seat === into)
  const scores = (last?.scores ?? [])
    .filter(({ seat }) => !playedBoth || seat !== from)
    .map((score) => (score.seat === from ? { ...score, seat: into } : score))
  return {
    ...state,
    totalPoints: mergeScores(totalPoints, from, into, sum),
    totalDeaths: mergeScores(totalDeaths, from, into, sum),
    feats: mergeFeats(state.feats, from, into),
    teams: moved(state.teams),
    playedFor: moved(state.playedFor),
    last: last && { ...last, scores },
  }
}

/** As if the seat had never been in it, so that nobody scores for beating it. */
function without(before: Round, leaver: Fighter, context: JoustContext): Round {
  const [round, { seat }] = [leave(before, leaver, context), leaver]
  const fighters = round.fighters.filter((fighter) => fighter.seat !== seat)
  const deaths = round.deaths.filter((death) => death.seat !== seat)
  const rest = { ...round, fighters, deaths, places: placesOf(fighters) }
  return review(rest, context.now, context)
}

export function merge(before: State, from: SeatId, into: SeatId, context: JoustContext): State {
  const state = withScoresMerged(before, from, into)
  const { stage, briefed } = state
  if (stage.phase === 'over') return state
  if (briefed.includes(from) && briefed.includes(into)) {
    const entrants =
      stage.phase === 'play' ? entrantsAfter(stage.round, stage.bench, context) : stage.entrants
    const sides = state.sides && { ...state.sides, among: [] }
    return gather({ ...state, sides, briefed: [] }, unready(entrants), context)
  }
  const known = { ...state, briefed: briefed.map((seat) => (seat === from ? into : seat)) }
  if (stage.phase === 'ready') {
    // What the old phone said of itself does not hold for the new one.
    const entrants = stage.entrants.map((each) =>
      each.seat === into && each.dropped
        ? ({ ...each, hidden: false, status: 'waiting' } as const)
        : each,
    )
    return gather(known, entrants, context)
  }
  const leaver = fighterAt(stage.round, from)
  if (!leaver) return known
  return { ...known, stage: { ...stage, round: without(stage.round, leaver, context) } }
}
