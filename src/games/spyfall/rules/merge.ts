import { mergeFeats } from '../../../engine/feats'
import { mergeScores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { mapCircles, scoresOf } from './circles'
import { endRound } from './ending'
import { PLAYERS } from './limits'
import { dealAgain } from './rounds'
import { circleOf, isOver, type Circle, type State, type Step } from './state'

export function knowsSecret(state: State, seat: SeatId): boolean {
  const circle = circleOf(state, seat)
  return circle !== undefined && !isOver(circle)
}

function mergeResult(circle: Circle, from: SeatId, into: SeatId): Circle {
  const { phase, round } = circle
  if (phase.is !== 'result') return circle
  const dealt = round.dealt.filter((seat) => seat !== from)
  const points = mergeScores(phase.points, from, into)
  return { ...circle, round: { ...round, dealt }, phase: { ...phase, points } }
}

export function merge(before: State, from: SeatId, into: SeatId, step: Step): State {
  const played = before.played.map((points) => mergeScores(points, from, into))
  const scores = scoresOf(played, (seat) => seat === into || seat in before.scores)
  const feats = mergeFeats(before.feats, from, into)
  const state = mapCircles({ ...before, played, scores, feats }, (one) =>
    mergeResult(one, from, into),
  )
  if (!knowsSecret(state, from) || !knowsSecret(state, into)) return state
  const inRound = state.circles.flatMap(({ round }) => round.players)
  const players = step.players.filter(
    ({ id }) => id === into || (id !== from && inRound.includes(id)),
  )
  return players.length < PLAYERS.min
    ? mapCircles(state, (one) => (isOver(one) ? one : endRound(one, 'too-few', step)))
    : dealAgain(state, players, step)
}
