import type { Who } from '../../../engine/game'
import type { View } from './shapes'
import type { State } from './state'

export function viewOf(state: State, { seat }: Who): View {
  const { cards, ballots, guesses } = state.secrets
  return {
    places: state.places,
    options: state.options,
    scores: state.scores,
    round: state.round,
    phase: state.phase,
    turn: state.turn,
    log: state.log,
    votes: state.votes,
    tally: state.tally,
    card: seat === null ? null : (cards[seat] ?? null),
    ballot: seat === null ? null : (ballots[seat] ?? null),
    guess: seat === null ? null : (guesses[seat] ?? null),
    callAgainAt: seat === null ? 0 : (state.callAgainAt[seat] ?? 0),
  }
}
