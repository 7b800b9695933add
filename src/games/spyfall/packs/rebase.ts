import { nameKey } from '../../kit/files/tidy'
import { MAX_LOCATIONS, MAX_ROLES, type Location, type Pack } from './pack'

// Two tabs can change one pack. `base` is what both began with, and neither's work is dropped.

function isSame(one?: Location, other?: Location): boolean {
  if (!one || !other) return one === other
  return (
    one.name === other.name &&
    one.icon === other.icon &&
    one.roles.length === other.roles.length &&
    one.roles.every((role, at) => role === other.roles[at])
  )
}

export function isSamePack(one: Pack, other: Pack): boolean {
  return (
    one.name === other.name &&
    one.locations.length === other.locations.length &&
    one.locations.every((location, at) => isSame(location, other.locations[at]))
  )
}

function rebaseLocation(base: Location | undefined, mine: Location, theirs: Location): Location {
  const { roles: had = [], icon } = base ?? {}
  const kept = mine.roles.filter((role) => theirs.roles.includes(role) || !had.includes(role))
  const added = theirs.roles.filter((role) => !had.includes(role) && !kept.includes(role))
  return { ...(mine.icon === icon ? theirs : mine), roles: [...kept, ...added].slice(0, MAX_ROLES) }
}

export function rebaseLocations(
  base: readonly Location[],
  mine: readonly Location[],
  theirs: readonly Location[],
): Location[] {
  const byName = (list: readonly Location[]): Map<string, Location> =>
    new Map(list.map((location) => [nameKey(location.name), location]))
  const [had, ours, others] = [byName(base), byName(mine), byName(theirs)]
  const merged = [...new Set([...ours.keys(), ...others.keys()])].flatMap((key) => {
    const [was, own, other] = [had.get(key), ours.get(key), others.get(key)]
    if (isSame(own, was)) return other ?? []
    if (isSame(other, was)) return own ?? []
    return own && other ? rebaseLocation(was, own, other) : (own ?? other ?? [])
  })
  return merged.slice(0, MAX_LOCATIONS)
}

export function rebasePack(base: Pack, mine: Pack, theirs: Pack): Pack {
  return {
    name: mine.name === base.name ? theirs.name : mine.name,
    locations: rebaseLocations(base.locations, mine.locations, theirs.locations),
  }
}
