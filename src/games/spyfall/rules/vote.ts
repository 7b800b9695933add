import type { Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { ActionOf } from './actions'
import { openGuess } from './guess'
import { CALL_AGAIN_MS } from './limits'
import { deny, TOO_LATE } from './refusal'
import { endRound } from './ending'
import type { Tally, Vote } from './shapes'
import { areAllSpies, awaitedPlayers, isSpy, type Circle, type Step } from './state'

export function majorityOf(players: number): number {
  return Math.floor(players / 2) + 1
}

/** With no seat, the host calls it. */
export function callVote(
  circle: Circle,
  seat: SeatId | null,
  votes: number,
  step: Step,
): Circle | Refusal {
  const { phase } = circle
  if (phase.is !== 'questions' || votes !== circle.votes) return TOO_LATE
  if (seat !== null && step.now < (circle.callAgainAt[seat] ?? 0)) return deny('call-too-soon')
  return {
    ...circle,
    votes: votes + 1,
    phase: { is: 'vote', endsAt: phase.endsAt, timeUp: false, caller: seat, voted: [] },
    secrets: { ...circle.secrets, ballots: {} },
  }
}

export function castVote(
  circle: Circle,
  seat: SeatId,
  action: ActionOf<'vote'>,
  step: Step,
): Circle | Refusal {
  const { phase, secrets } = circle
  if (phase.is !== 'vote' || action.vote !== circle.votes) return TOO_LATE
  if (step.settings.showOfHands) return deny('rule-off')
  if (phase.voted.includes(seat)) {
    return secrets.ballots[seat] === action.for ? TOO_LATE : deny('already-voted')
  }
  if (action.for !== null && (action.for === seat || !circle.round.players.includes(action.for))) {
    return deny('not-another-player')
  }
  const voted = { ...phase, voted: [...phase.voted, seat] }
  const ballots = { ...secrets.ballots, [seat]: action.for }
  return closeIfAllVoted({ ...circle, phase: voted, secrets: { ...secrets, ballots } }, step)
}

export function closeIfAllVoted(circle: Circle, step: Step): Circle {
  const { phase } = circle
  const all = phase.is === 'vote' && awaitedPlayers(circle).length === 0
  return all ? closeVote(circle, phase, step) : circle
}

/** Votes by or for a player who is gone do not count. */
function count(circle: Circle, at: number): Tally {
  const { players } = circle.round
  const votesFor = (suspect: SeatId): number =>
    players.filter((voter) => circle.secrets.ballots[voter] === suspect).length
  return {
    vote: circle.votes,
    at,
    counts: Object.fromEntries(players.map((seat) => [seat, votesFor(seat)])),
    accused: players.find((seat) => votesFor(seat) >= majorityOf(players.length)) ?? null,
  }
}

/** `pointedAt` is whom a show of hands fell on. */
export function closeVote(open: Circle, vote: Vote, step: Step, pointedAt?: SeatId): Circle {
  const tally = step.settings.showOfHands
    ? { vote: open.votes, at: step.now, counts: {}, accused: pointedAt ?? null }
    : count(open, step.now)
  const circle = { ...open, tally }
  if (tally.accused === null) {
    if (vote.timeUp) return openGuess(circle, 'time-up', step)
    const wait = vote.caller !== null && { [vote.caller]: step.now + CALL_AGAIN_MS }
    const callAgainAt = { ...circle.callAgainAt, ...wait }
    return { ...circle, callAgainAt, phase: { is: 'questions', endsAt: vote.endsAt } }
  }
  if (areAllSpies(circle.secrets.cards)) return endRound(circle, 'all-spies', step)
  if (isSpy(circle, tally.accused)) {
    return step.settings.lastChance
      ? openGuess(circle, 'last-chance', step)
      : endRound(circle, 'caught', step)
  }
  return step.settings.wrongAccusationLoses
    ? endRound(circle, 'wrong-accusation', step)
    : openGuess(circle, 'wrong-accusation', step)
}
