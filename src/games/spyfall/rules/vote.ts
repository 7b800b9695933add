import type { Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { ActionOf } from './actions'
import { openGuess } from './guess'
import { CALL_AGAIN_MS } from './limits'
import { deny, TOO_LATE } from './refusal'
import { endRound } from './rounds'
import type { Tally, Vote } from './shapes'
import { awaitedPlayers, isSpy, type State, type Step } from './state'

export function majorityOf(players: number): number {
  return Math.floor(players / 2) + 1
}

export function callVote(state: State, seat: SeatId, votes: number, step: Step): State | Refusal {
  const { phase } = state
  if (phase.is !== 'questions' || votes !== state.votes) return TOO_LATE
  if (step.now < (state.callAgainAt[seat] ?? 0)) return deny('call-too-soon')
  return {
    ...state,
    votes: votes + 1,
    phase: { is: 'vote', endsAt: phase.endsAt, timeUp: false, caller: seat, voted: [] },
    secrets: { ...state.secrets, ballots: {} },
  }
}

export function castVote(
  state: State,
  seat: SeatId,
  action: ActionOf<'vote'>,
  step: Step,
): State | Refusal {
  const { phase, secrets } = state
  if (phase.is !== 'vote' || action.vote !== state.votes) return TOO_LATE
  if (phase.voted.includes(seat)) {
    return secrets.ballots[seat] === action.for ? TOO_LATE : deny('already-voted')
  }
  if (action.for !== null && (action.for === seat || !state.round.players.includes(action.for))) {
    return deny('not-another-player')
  }
  const voted = { ...phase, voted: [...phase.voted, seat] }
  const ballots = { ...secrets.ballots, [seat]: action.for }
  return closeIfAllVoted({ ...state, phase: voted, secrets: { ...secrets, ballots } }, step)
}

export function closeIfAllVoted(state: State, step: Step): State {
  const { phase } = state
  const all = phase.is === 'vote' && awaitedPlayers(state).length === 0
  return all ? closeVote(state, phase, step) : state
}

/** Votes by or for a player who is gone do not count. */
function count(state: State, at: number): Tally {
  const { players } = state.round
  const votesFor = (suspect: SeatId): number =>
    players.filter((voter) => state.secrets.ballots[voter] === suspect).length
  return {
    vote: state.votes,
    at,
    counts: Object.fromEntries(players.map((seat) => [seat, votesFor(seat)])),
    accused: players.find((seat) => votesFor(seat) >= majorityOf(players.length)) ?? null,
  }
}

export function closeVote(open: State, vote: Vote, step: Step): State {
  const tally = count(open, step.now)
  const state = { ...open, tally }
  if (tally.accused === null) {
    if (vote.timeUp) return openGuess(state, 'time-up', step)
    const callAgainAt = { ...state.callAgainAt, [vote.caller]: step.now + CALL_AGAIN_MS }
    return { ...state, callAgainAt, phase: { is: 'questions', endsAt: vote.endsAt } }
  }
  if (isSpy(state, tally.accused)) {
    return state.options.lastChance
      ? openGuess(state, 'last-chance', step)
      : endRound(state, 'caught', step)
  }
  return state.options.wrongAccusationLoses
    ? endRound(state, 'wrong-accusation', step)
    : openGuess(state, 'wrong-accusation', step)
}
