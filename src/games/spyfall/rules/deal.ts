import type { SeatId } from '../../../engine/player'
import { pick, shuffled, type Random } from '../../../engine/random'
import { RECENT_LOCATIONS, TWO_SPIES_FROM_PLAYERS } from './limits'
import type { Card } from './shapes'
import type { Deal, Step } from './state'

function drawPlace(count: number, recent: readonly number[], random: Random): number {
  const tooRecent = recent.slice(-Math.min(RECENT_LOCATIONS, Math.floor(count / 2)))
  return pick(
    random,
    [...Array(count).keys()].filter((place) => !tooRecent.includes(place)),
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

/** One circle's cards. It knows nothing of another's, so two circles can have one location. */
export function drawDeal(seats: readonly SeatId[], recent: readonly number[], step: Step): Deal {
  const { settings, random } = step
  const spies = settings.twoSpies && seats.length >= TWO_SPIES_FROM_PLAYERS ? 2 : 1
  const place = drawPlace(settings.locations.length, recent, random)
  const cards = dealCards(seats, shuffled(random, seats).slice(0, spies), place, step)
  return { seats, place, cards }
}
