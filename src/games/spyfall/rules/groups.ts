// Who plays in which circle.
import type { Player, SeatId } from '../../../engine/player'
import { shuffled, type Random } from '../../../engine/random'
import { CIRCLE_SIZE, CIRCLES_FROM_PLAYERS } from './limits'
import type { Options } from './settings'

export type Groups = readonly (readonly SeatId[])[]

export function circleCount(players: number, { circles }: Pick<Options, 'circles'>): number {
  const splits = circles !== 'off' && players >= CIRCLES_FROM_PLAYERS
  return splits ? Math.ceil(players / CIRCLE_SIZE.usual) : 1
}

/** Adds those who have no circle yet. People who share a phone stay together, as far as they fit. */
function fill(begun: Groups, players: readonly Player[], random: Random): SeatId[][] {
  const groups = begun.map((group) => [...group])
  const size = (at: number): number => Math.ceil((players.length - at) / groups.length)
  const space = (group: SeatId[]): number => size(groups.indexOf(group)) - group.length
  const parties = new Map<SeatId, SeatId[]>()
  for (const { id, carrier } of shuffled(random, players)) {
    const device = carrier ?? id
    if (!begun.flat().includes(id)) parties.set(device, [...(parties.get(device) ?? []), id])
  }
  for (const party of [...parties.values()].sort((one, other) => other.length - one.length)) {
    while (party.length > 0) {
      const group = groups.reduce((best, one) => (space(one) > space(best) ? one : best))
      group.push(...party.splice(0, space(group)))
    }
  }
  return groups.map((group) => players.map(({ id }) => id).filter((id) => group.includes(id)))
}

/** Circles that are kept are drawn again only once one is too small or too large. */
export function drawGroups(
  players: readonly Player[],
  before: Groups,
  options: Options,
  random: Random,
): Groups {
  const seats = players.map(({ id }) => id)
  const count = circleCount(seats.length, options)
  if (count === 1) return [seats]
  if (options.circles === 'kept' && before.length > 1) {
    const staying = before.map((group) => group.filter((seat) => seats.includes(seat)))
    const kept = fill(staying, players, random)
    if (kept.every(({ length }) => length >= CIRCLE_SIZE.min && length <= CIRCLE_SIZE.max))
      return kept
  }
  return fill(
    Array.from({ length: count }, () => []),
    players,
    random,
  )
}
