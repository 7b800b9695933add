import type { SeatId } from '../../../../engine/player'
import { pick, shuffled, type Random } from '../../../../engine/random'
import { ROLE_IDS, type RoleId } from '../ids'
import type { Settings } from '../settings'
import type { Holder } from '../state'
import type { Member } from '../teams'
import { roleOf } from './list'

type Player = Holder & Member

/** The roles of the deck that can be dealt with these settings. */
export function deckOf(settings: Pick<Settings, 'rolesLeftOut' | 'sensitivity'>): RoleId[] {
  const isIn = (id: RoleId): boolean => {
    const { needs, needsHealth } = roleOf(id)
    if (needsHealth && settings.sensitivity === 'one-shot') return false
    return !settings.rolesLeftOut.includes(id) && (!needs || isIn(needs))
  }
  return ROLE_IDS.filter(isIn)
}

/** Undefined for a role that has no mark. */
function marksFor(self: Player, players: readonly Player[]): SeatId[] | undefined {
  const others = players.filter(({ seat }) => seat !== self.seat)
  return roleOf(self.role)
    .marks?.(self, others)
    .map(({ seat }) => seat)
}

function mayHold(self: Player, players: readonly Player[]): boolean {
  const fromPlayers = roleOf(self.role).pair?.fromPlayers ?? 0
  return players.length >= fromPlayers && marksFor(self, players)?.length !== 0
}

/** Keeps the player's mark if that is still one of these. */
export function withMark<One extends Player>(
  self: One,
  players: readonly Player[],
  random: Random,
): One {
  const marks = marksFor(self, players) ?? []
  if (self.mark !== null && marks.includes(self.mark)) return self
  return { ...self, mark: marks.length > 0 ? pick(random, marks) : null }
}

/** The players after this one is dealt this role, or null if they cannot be. */
function given(id: RoleId, self: Player, players: readonly Player[]): Player[] | null {
  const { unique, pair } = roleOf(id)
  if ((unique || pair) && players.some(({ role }) => role === id)) return null
  const mate = pair && players.find((one) => one !== self && !one.role && one.team === self.team)
  const after = players.map((one) => (one === self || one === mate ? { ...one, role: id } : one))
  return mayHold({ ...self, role: id }, after) ? after : null
}

/** Draws among the roles dealt least, so that the deck runs out before it repeats. */
function drawFor(
  self: Player,
  players: Player[],
  deck: readonly RoleId[],
  random: Random,
): Player[] {
  const open = deck.flatMap((id) => {
    const after = given(id, self, players)
    return after ? { after, copies: players.filter(({ role }) => role === id).length } : []
  })
  const fewest = Math.min(...open.map(({ copies }) => copies))
  const rarest = open.filter(({ copies }) => copies === fewest)
  return rarest.length > 0 ? pick(random, rarest).after : players
}

/**
 * Deals to those who have no role yet, and to those whose role has lost the company that it needs.
 * A player for whom the deck has nothing plays without one. The order of the result is not kept.
 */
export function dealRoles(
  before: readonly Player[],
  deck: readonly RoleId[],
  random: Random,
): Holder[] {
  let players = shuffled(random, before).map((one) =>
    mayHold(one, before) ? one : { ...one, role: null, mark: null },
  )
  for (const place of players.keys()) {
    const self = players[place]
    if (self?.role === null) players = drawFor(self, players, deck, random)
  }
  return players
    .map((one) => withMark(one, players, random))
    .map(({ seat, role, mark }) => ({ seat, role, mark }))
}
