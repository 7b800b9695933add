import { mergeFeats } from '../../../engine/feats'
import { mergeScores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { scoresOf } from './deal'
import { PLAYERS } from './limits'
import { dealAgain, endRound } from './rounds'
import type { State, Step } from './state'

export function knowsSecret({ phase, round }: State, seat: SeatId): boolean {
  return phase.is !== 'result' && round.dealt.includes(seat)
}

export function merge(before: State, from: SeatId, into: SeatId, step: Step): State {
  const played = before.played.map((points) => mergeScores(points, from, into))
  const scores = scoresOf(played, (seat) => seat === into || seat in before.scores)
  const state = { ...before, played, scores, feats: mergeFeats(before.feats, from, into) }
  const { phase, round } = state
  if (phase.is === 'result') {
    const dealt = round.dealt.filter((seat) => seat !== from)
    const points = mergeScores(phase.points, from, into)
    return { ...state, round: { ...round, dealt }, phase: { ...phase, points } }
  }
  if (!knowsSecret(state, from) || !knowsSecret(state, into)) return state
  const seats = round.dealt.filter(
    (seat) => seat === into || (seat !== from && round.players.includes(seat)),
  )
  return seats.length < PLAYERS.min
    ? endRound(state, 'too-few', step)
    : dealAgain(state, seats, step)
}
