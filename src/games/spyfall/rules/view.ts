import type { Who } from '../../../engine/game'
import { keyOf, type AnyLocation, type Role } from '../packs/builtIn'
import type { Settings } from './settings'
import type { CircleView, View } from './shapes'
import { circleOf, faceOf, type BySeat, type Circle, type State } from './state'

export const LONG_CARD_LETTERS = 60
/** From here on, most signs are twice as wide as a letter. */
const WIDE = /[\u2e80-\uffff]/g

/** About how many letters' room a card's words take. */
export function cardLength(place: string, role: string | null): number {
  return `${place}${role ?? ''}`.replace(WIDE, '--').length
}

/** Built-in words are short in every language. A key stands in for a name that is not known here. */
function hasLongCard(location: AnyLocation): boolean {
  const name = 'id' in location ? keyOf(location) : location.name
  const roles: readonly Role[] = location.roles
  const written = roles.filter((role) => typeof role === 'string')
  return [null, ...written].some((role) => cardLength(name, role) > LONG_CARD_LETTERS)
}

const known = new WeakMap<Settings, boolean>()

function hasLongCards(settings: Settings): boolean {
  const isLong = known.get(settings) ?? settings.locations.some(hasLongCard)
  known.set(settings, isLong)
  return isLong
}

const ONE_CIRCLE: View['circles'] = []

function publicPart({ round, phase, turn, log, votes, tally }: Circle): CircleView {
  return { round, phase, turn, log, votes, tally }
}

export function viewOf(state: State, { seat, id = seat }: Who, settings: Settings): View {
  const { places, options, scores, circles, deck } = state
  const own = circleOf(state, seat)
  const circle = own ?? circles[0]
  const { cards, ballots, guesses } = circle.secrets
  const ofViewer = <Value>(all: BySeat<Value> | undefined): Value | null =>
    seat === null ? null : (all?.[seat] ?? null)
  // Someone who left the round and has come back watches the rest of it.
  const card = seat !== null && circle.round.players.includes(seat) ? ofViewer(cards) : null
  const isTold = circle.phase.is === 'guess' || circle.phase.is === 'result'
  return {
    ...{ places, options, scores, ...publicPart(circle) },
    circles: circles.length > 1 ? circles.map(publicPart) : ONE_CIRCLE,
    circle: circles.indexOf(circle),
    deck: deck && {
      word: deck.words[deck.at] ?? '',
      left: deck.rounds.length - deck.at - 1,
      waiting: Object.keys(deck.codes),
    },
    code: ofViewer(deck?.codes),
    hunches:
      own || id === null ? null : circles.flatMap(({ secrets }) => secrets.hunches[id] ?? []),
    longCards: hasLongCards(settings),
    card: card && (isTold ? card : faceOf(card)),
    ballot: ofViewer(ballots),
    guess: ofViewer(guesses),
    callAgainAt: ofViewer(circle.callAgainAt) ?? 0,
  }
}
