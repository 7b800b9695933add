import type { Who } from '../../../engine/game'
import type { Settings } from './settings'
import type { View } from './shapes'
import type { State } from './state'

const LONG_CARD_LETTERS = 60
/** From here on, most signs are twice as wide as a letter. */
const WIDE = /[\u2e80-\uffff]/g

/** About how many letters' room a card's words take. */
export function cardLength(place: string, role: string | null): number {
  return `${place}${role ?? ''}`.replace(WIDE, '--').length
}

const known = new WeakMap<Settings, boolean>()

function hasLongCards(settings: Settings): boolean {
  const isLong =
    known.get(settings) ??
    settings.locations.some(({ name, roles }) =>
      [null, ...roles].some((role) => cardLength(name, role) > LONG_CARD_LETTERS),
    )
  known.set(settings, isLong)
  return isLong
}

export function viewOf(state: State, { seat }: Who, settings: Settings): View {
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
    longCards: hasLongCards(settings),
    // Someone who left the round and has come back watches the rest of it.
    card: seat !== null && state.round.players.includes(seat) ? (cards[seat] ?? null) : null,
    ballot: seat === null ? null : (ballots[seat] ?? null),
    guess: seat === null ? null : (guesses[seat] ?? null),
    callAgainAt: seat === null ? 0 : (state.callAgainAt[seat] ?? 0),
  }
}
