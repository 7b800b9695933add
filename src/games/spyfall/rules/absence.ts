import type { SeatId } from '../../../engine/player'
import { PLAYERS } from './limits'
import { freeTurn } from './questions'
import { endRound } from './ending'
import type { Phase } from './shapes'
import { isSpy, type Circle, type Step } from './state'
import { closeIfAllVoted } from './vote'

function without(seats: readonly SeatId[], gone: SeatId): SeatId[] {
  return seats.filter((seat) => seat !== gone)
}

function phaseWithout(phase: Phase, gone: SeatId): Phase {
  if (phase.is === 'reveal') return { ...phase, ready: without(phase.ready, gone) }
  if (phase.is === 'vote') return { ...phase, voted: without(phase.voted, gone) }
  return phase
}

export function leave(before: Circle, gone: SeatId, step: Step): Circle {
  if (before.phase.is === 'result' || !before.round.players.includes(gone)) return before
  const players = without(before.round.players, gone)
  const round = { ...before.round, players }
  const circle = { ...before, round, phase: phaseWithout(before.phase, gone) }
  if (isSpy(circle, gone)) return endRound(circle, 'spy-left', step)
  if (players.length < PLAYERS.min) return endRound(circle, 'too-few', step)
  return closeIfAllVoted(freeTurn(circle, gone, step), step)
}
