import type { Who } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { Card, State } from './state'

type Public = Pick<
  State,
  'places' | 'options' | 'scores' | 'round' | 'phase' | 'turn' | 'log' | 'votes' | 'tally'
>

export interface View extends Public {
  /** Null for all who were not dealt in. */
  readonly card: Card | null
  /** The viewer's own vote, once they are among those who have voted. Null is an abstention. */
  readonly ballot: SeatId | null
  /** A spy's own guess, once it is made. */
  readonly guess: number | null
  /** When the viewer may next call a vote. */
  readonly callAgainAt: number
}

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
