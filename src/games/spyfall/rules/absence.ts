import type { SeatId } from '../../../engine/player'
import { PLAYERS } from './limits'
import { beginIfAllReady, freeTurn } from './questions'
import { endRound } from './rounds'
import type { Phase } from './shapes'
import { isSpy, type State, type Step } from './state'
import { closeIfAllVoted } from './vote'

function without(seats: readonly SeatId[], gone: SeatId): SeatId[] {
  return seats.filter((seat) => seat !== gone)
}

function phaseWithout(phase: Phase, gone: SeatId): Phase {
  if (phase.is === 'reveal') return { ...phase, ready: without(phase.ready, gone) }
  if (phase.is === 'vote') return { ...phase, voted: without(phase.voted, gone) }
  return phase
}

export function leave(before: State, gone: SeatId, step: Step): State {
  if (before.phase.is === 'result' || !before.round.players.includes(gone)) return before
  const players = without(before.round.players, gone)
  const round = { ...before.round, players }
  const state = { ...before, round, phase: phaseWithout(before.phase, gone) }
  if (isSpy(state, gone)) return endRound(state, 'spy-left', step)
  if (players.length < PLAYERS.min) return endRound(state, 'too-few', step)
  return closeIfAllVoted(beginIfAllReady(freeTurn(state, gone, step), step), step)
}
