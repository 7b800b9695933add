import type { Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { GUESS_MS } from './limits'
import { deny, TOO_LATE } from './refusal'
import { endRound } from './rounds'
import type { GuessReason } from './shapes'
import { isSpy, mayGuess, spiesOf, type State, type Step } from './state'

export function openGuess(state: State, reason: GuessReason, step: Step): State {
  return { ...state, phase: { is: 'guess', endsAt: step.now + GUESS_MS, reason } }
}

export function guessEarly(state: State, seat: SeatId, step: Step): State | Refusal {
  if (!state.options.earlyGuess) return deny('rule-off')
  if (state.phase.is !== 'questions') return TOO_LATE
  // Not a refusal, whose message would show a neighbour that this player is no spy.
  return isSpy(state, seat) ? openGuess(state, 'early-guess', step) : state
}

export function closeGuess(state: State, step: Step): State {
  const guesses = Object.values(state.secrets.guesses)
  if (guesses.length === 0) return endRound(state, 'no-guess', step)
  const right = guesses.includes(state.secrets.place)
  return endRound(state, right ? 'right-guess' : 'wrong-guess', step)
}

export function guess(state: State, seat: SeatId, place: number, step: Step): State | Refusal {
  const { secrets } = state
  if (state.phase.is !== 'guess' || seat in secrets.guesses) return TOO_LATE
  if (!isSpy(state, seat) || !mayGuess(state, seat)) return deny('not-the-spy')
  if (place >= state.places.length) return deny('no-such-location')
  const guesses = { ...secrets.guesses, [seat]: place }
  const guessed = { ...state, secrets: { ...secrets, guesses } }
  // A right guess also waits for the other spy, or going on would show that a guess was wrong.
  const guessers = spiesOf(state).filter((spy) => mayGuess(state, spy))
  return guessers.every((spy) => spy in guesses) ? closeGuess(guessed, step) : guessed
}
