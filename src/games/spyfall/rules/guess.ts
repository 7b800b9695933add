import type { Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { GUESS_MS } from './limits'
import { deny, TOO_LATE } from './refusal'
import { endRound } from './ending'
import type { GuessReason } from './shapes'
import { areAllSpies, isSpy, mayGuess, spiesOf, type Circle, type Step } from './state'

export function openGuess(circle: Circle, reason: GuessReason, step: Step): Circle {
  if (areAllSpies(circle.secrets.cards)) return endRound(circle, 'all-spies', step)
  return { ...circle, phase: { is: 'guess', endsAt: step.now + GUESS_MS, reason } }
}

export function guessEarly(circle: Circle, seat: SeatId, step: Step): Circle | Refusal {
  if (!step.settings.earlyGuess) return deny('rule-off')
  if (circle.phase.is !== 'questions') return TOO_LATE
  // Not a refusal, whose message would show a neighbour that this player is no spy.
  return isSpy(circle, seat) ? openGuess(circle, 'early-guess', step) : circle
}

export function closeGuess(circle: Circle, step: Step): Circle {
  const guesses = Object.values(circle.secrets.guesses)
  if (guesses.length === 0) return endRound(circle, 'no-guess', step)
  const right = guesses.includes(circle.secrets.place)
  return endRound(circle, right ? 'right-guess' : 'wrong-guess', step)
}

export function guess(circle: Circle, seat: SeatId, place: number, step: Step): Circle | Refusal {
  const { secrets } = circle
  if (circle.phase.is !== 'guess' || seat in secrets.guesses) return TOO_LATE
  if (!isSpy(circle, seat) || !mayGuess(circle, seat)) return deny('not-the-spy')
  const [card, { locations, shortList }] = [secrets.cards[seat], step.settings]
  const isListed = place < Math.min(locations.length, shortList || Infinity)
  if (!isListed || (card?.spy && card.decoy?.place === place)) return deny('no-such-location')
  const guesses = { ...secrets.guesses, [seat]: place }
  const guessed = { ...circle, secrets: { ...secrets, guesses } }
  // A right guess also waits for the other spy, or going on would show that a guess was wrong.
  const guessers = spiesOf(circle).filter((spy) => mayGuess(circle, spy))
  return guessers.every((spy) => spy in guesses) ? closeGuess(guessed, step) : guessed
}
