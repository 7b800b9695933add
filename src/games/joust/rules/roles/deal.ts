import { pick, shuffled, type Random } from '../../../../engine/random'
import type { RoleId } from '../ids'
import type { Settings } from '../settings'
import type { Entrant } from '../state'
import { roleOf } from './list'

/** The roles of the deck that can be dealt with these settings. */
export function deckOf({ roles, sensitivity }: Pick<Settings, 'roles' | 'sensitivity'>): RoleId[] {
  return roles.filter((id) => {
    const { quarry, onlyTough } = roleOf(id)
    return (!quarry || roles.includes(quarry)) && !(onlyTough && sensitivity === 'one-shot')
  })
}

function mayJoin(id: RoleId | null, dealt: readonly (RoleId | null)[]): boolean {
  const { unique, quarry } = roleOf(id)
  return !(unique && dealt.includes(id)) && (quarry === undefined || dealt.includes(quarry))
}

/** Draws among the roles dealt least, so that the deck runs out before it repeats. */
function drawRole(
  deck: readonly RoleId[],
  dealt: readonly (RoleId | null)[],
  random: Random,
): RoleId | null {
  const open = deck.filter((id) => mayJoin(id, dealt))
  const copies = open.map((id) => dealt.filter((each) => each === id).length)
  const rarest = open.filter((_, index) => copies[index] === Math.min(...copies))
  return rarest.length === 0 ? null : pick(random, rarest)
}

/**
 * Deals to those who have no role yet, and to those whose quarry has left the round. A player for
 * whom the deck has nothing plays without a role.
 */
export function dealRoles(
  entrants: readonly Entrant[],
  deck: readonly RoleId[],
  random: Random,
): readonly Entrant[] {
  const held = entrants.map(({ role }) => role)
  const keeps = ({ role }: Entrant): boolean => {
    const { quarry } = roleOf(role)
    return role !== null && (quarry === undefined || held.includes(quarry))
  }
  const roles = new Map(entrants.filter(keeps).map(({ seat, role }) => [seat, role]))
  const lacking = entrants.filter(({ seat }) => !roles.has(seat))
  for (const { seat } of shuffled(random, lacking)) {
    roles.set(seat, drawRole(deck, [...roles.values()], random))
  }
  return entrants.map((entrant) => ({ ...entrant, role: roles.get(entrant.seat) ?? null }))
}
