import type { SeatId } from '../../../engine/player'
import { pick, shuffled, type Random } from '../../../engine/random'
import type { AnyLocation, Role } from '../packs/builtIn'
import { ALL_SPIES_CHANCE, RECENT_LOCATIONS, SPIES_FROM_PLAYERS, SPY_COUNTS } from './limits'
import type { Options } from './settings'
import type { Card } from './shapes'
import type { BySeat, Deal, State, Step } from './state'

/** What a deal is drawn from. */
export interface Stock extends Pick<State, 'recent' | 'streaks'> {
  readonly locations: readonly AnyLocation[]
}

export function spyCount(players: number, { spies }: Pick<Options, 'spies'>): number {
  return (
    SPY_COUNTS.filter((count) => count <= spies && players >= SPIES_FROM_PLAYERS[count]).length || 1
  )
}

function openPlaces({ locations: { length }, recent }: Stock): number[] {
  const tooRecent = recent.slice(-Math.min(RECENT_LOCATIONS, Math.floor(length / 2)))
  return [...Array(length).keys()].filter((place) => !tooRecent.includes(place))
}

/** A player's weight halves for each round running that they have just been one. */
function drawSpies(
  seats: readonly SeatId[],
  count: number,
  streaks: BySeat<number>,
  random: Random,
): SeatId[] {
  // Each waits a time that is drawn at the rate of their weight, and the first to be done are spies.
  const waits = seats.map((seat) => {
    return { seat, wait: -Math.log(1 - random()) * 2 ** (streaks[seat] ?? 0) }
  })
  return waits
    .sort((one, other) => one.wait - other.wait)
    .slice(0, count)
    .map(({ seat }) => seat)
}

/** Every role is dealt once before any is dealt twice. */
function drawRoles(
  location: AnyLocation | undefined,
  seats: readonly SeatId[],
  random: Random,
): BySeat<Role | null> {
  const deck = [...new Set<Role>(location?.roles)]
  const drawn: Role[] = []
  while (deck.length > 0 && drawn.length < seats.length) drawn.push(...shuffled(random, deck))
  return Object.fromEntries(shuffled(random, seats).map((seat, at) => [seat, drawn[at] ?? null]))
}

/** `decoy` is the location that spies in the dark are shown. */
export function dealCards(
  seats: readonly SeatId[],
  spies: readonly SeatId[],
  { place, decoy }: { readonly place: number; readonly decoy?: number },
  { locations, random }: { readonly locations: readonly AnyLocation[]; readonly random: Random },
): Record<SeatId, Card> {
  const others = seats.filter((seat) => !spies.includes(seat))
  const roles = {
    ...drawRoles(locations[place], others, random),
    ...(decoy !== undefined && drawRoles(locations[decoy], spies, random)),
  }
  const cardOf = (seat: SeatId): Card => {
    const role = roles[seat] ?? null
    if (!spies.includes(seat)) return { spy: false, place, role }
    return decoy === undefined ? { spy: true } : { spy: true, decoy: { place: decoy, role } }
  }
  return Object.fromEntries(seats.map((seat) => [seat, cardOf(seat)]))
}

/** One circle's cards. It knows nothing of another's, so two circles can have one location. */
export function drawDeal(seats: readonly SeatId[], stock: Stock, { settings, random }: Step): Deal {
  const open = openPlaces(stock)
  const place = pick(random, open)
  const decoy = settings.inTheDark
    ? pick(
        random,
        open.filter((other) => other !== place),
      )
    : undefined
  const spies =
    settings.allSpies && random() < ALL_SPIES_CHANCE
      ? seats
      : drawSpies(seats, spyCount(seats.length, settings), stock.streaks, random)
  const cards = dealCards(seats, spies, { place, decoy }, { locations: stock.locations, random })
  return { seats, place, cards }
}
