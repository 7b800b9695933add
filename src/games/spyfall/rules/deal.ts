import { addScores, type Scores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { pick, randomIndex, shuffled, type Random } from '../../../engine/random'
import { RECENT_LOCATIONS, TWO_SPIES_FROM_PLAYERS } from './limits'
import type { Card } from './shapes'
import type { State, Step } from './state'

const ROUND_KEYS = 2 ** 31

/** What lasts from round to round. */
type Lasting = Pick<State, 'places' | 'options' | 'recent' | 'played' | 'decided' | 'feats'>

function drawPlace({ places, recent }: Lasting, random: Random): number {
  const tooRecent = recent.slice(-Math.min(RECENT_LOCATIONS, Math.floor(places.length / 2)))
  return pick(
    random,
    [...places.keys()].filter((place) => !tooRecent.includes(place)),
  )
}

/** Every role is dealt once before any is dealt twice. */
function drawRoles(roles: readonly string[], count: number, random: Random): string[] {
  const deck = [...new Set(roles)]
  const drawn: string[] = []
  while (deck.length > 0 && drawn.length < count) drawn.push(...shuffled(random, deck))
  return drawn
}

export function dealCards(
  seats: readonly SeatId[],
  spies: readonly SeatId[],
  place: number,
  { settings, random }: Pick<Step, 'settings' | 'random'>,
): Record<SeatId, Card> {
  const others = shuffled(
    random,
    seats.filter((seat) => !spies.includes(seat)),
  )
  const roles = drawRoles(settings.locations[place]?.roles ?? [], others.length, random)
  const cardOf = (seat: SeatId): Card =>
    spies.includes(seat)
      ? { spy: true }
      : { spy: false, place, role: roles[others.indexOf(seat)] ?? null }
  return Object.fromEntries(seats.map((seat) => [seat, cardOf(seat)]))
}

export function scoresOf(played: readonly Scores[], isShown: (seat: SeatId) => boolean): Scores {
  return Object.fromEntries(Object.entries(addScores(played)).filter(([seat]) => isShown(seat)))
}

export function deal(lasting: Lasting, number: number, seats: SeatId[], step: Step): State {
  const { places, options, recent, played, decided, feats } = lasting
  const key = randomIndex(step.random, ROUND_KEYS)
  const spies = options.twoSpies && seats.length >= TWO_SPIES_FROM_PLAYERS ? 2 : 1
  const place = drawPlace(lasting, step.random)
  const cards = dealCards(seats, shuffled(step.random, seats).slice(0, spies), place, step)
  return {
    places,
    options,
    recent,
    played,
    decided,
    feats,
    scores: scoresOf(played, (seat) => step.players.some(({ id }) => id === seat)),
    round: { number, key, dealt: seats, players: seats, spies },
    phase: { is: 'reveal', ready: [] },
    turn: null,
    log: [],
    votes: 0,
    tally: null,
    callAgainAt: {},
    secrets: { place, cards, ballots: {}, guesses: {} },
  }
}
