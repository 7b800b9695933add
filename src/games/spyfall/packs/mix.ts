import { nameKey } from '../../kit/files/tidy'
import {
  BUILT_IN,
  EXPANDED,
  keyOf,
  namedAs,
  type AnyLocation,
  type BuiltInPack,
  type Named,
  type Role,
} from './builtIn'
import {
  MAX_LOCATIONS_IN_PLAY,
  MAX_ROLES,
  MIN_LOCATIONS_IN_PLAY,
  type Location,
  type Pack,
} from './pack'

export interface PackChoice {
  /** The ids of built-in and stored packs. */
  packs: string[]
  /** The `keyOf` each location that is left out. */
  without: string[]
}

/** The built-in location that has the same name, on the device that a pack comes from. */
export interface Twin {
  readonly id: string
  /** For each of the pack's roles there, the number of the built-in one of that name, or 0. */
  readonly roles: number[]
}

export interface BroughtPack extends Pack {
  readonly locations: (Location & { readonly twin?: Twin })[]
}

export interface Library {
  readonly packs: ReadonlyMap<string, BroughtPack>
  /** The ids of stored packs that could not be read. */
  readonly damaged: readonly string[]
}

export type MixProblem =
  | { readonly code: 'damaged' | 'gone' | 'too-few' }
  | { readonly code: 'too-many'; readonly count: number }
  | { readonly code: 'crowded'; readonly location: Named }

export interface Mix {
  /** Always a list that a round can be played on. */
  readonly locations: AnyLocation[]
  /** Each pack in play, with how many of its locations are. */
  readonly packs: (Named & { size: number })[]
  /** For the host, wherever the list is not quite what they chose. */
  readonly problems: MixProblem[]
}

export function findPack(id: string, library: Library): BuiltInPack | BroughtPack | undefined {
  return BUILT_IN.get(id) ?? library.packs.get(id)
}

/** The chosen packs. A location whose twin is in one of them becomes that twin. */
function chosenPacks(
  ids: readonly string[],
  library: Library,
): (Named & { locations: AnyLocation[] })[] {
  const builtIn = ids.flatMap((id) => BUILT_IN.get(id)?.locations ?? [])
  function asPlayed({ twin, ...own }: BroughtPack['locations'][number]): AnyLocation {
    const same = builtIn.filter(({ id }) => id === twin?.id)
    if (!twin || same.length === 0) return own
    const numbers = same.flatMap(({ roles }) => roles)
    const roles = own.roles.map((role, at) => numbers.find((one) => one === twin.roles[at]) ?? role)
    return { id: twin.id, icon: own.icon, roles }
  }
  return [...new Set(ids)]
    .flatMap((id) => findPack(id, library) ?? [])
    .map((pack) => ('id' in pack ? pack : { ...pack, locations: pack.locations.map(asPlayed) }))
}

function distinctRoles(roles: readonly Role[]): Role[] {
  const seen = new Set<Role>()
  return roles.filter((role) => {
    return seen.size < seen.add(typeof role === 'string' ? nameKey(role) : role).size
  })
}

/** One location for all that have its key, with the first icon and every role. An id outranks a name. */
function joined(same: readonly [AnyLocation, ...AnyLocation[]]): AnyLocation {
  const named = same.find((one) => 'id' in one) ?? same[0]
  const icon = same.find((one) => one.icon !== undefined)?.icon
  const roles = distinctRoles(same.flatMap<Role>((one) => one.roles))
  const pictured = { ...named, ...(icon !== undefined && { icon }) }
  return 'id' in pictured ? { ...pictured, roles } : { ...pictured, roles: roles.map(String) }
}

/** Every location of the chosen packs, before any is left out. */
export function offeredLocations(ids: readonly string[], library: Library): AnyLocation[] {
  const byKey = new Map<string, [AnyLocation, ...AnyLocation[]]>()
  for (const location of chosenPacks(ids, library).flatMap((pack) => pack.locations)) {
    const key = keyOf(location)
    const earlier = byKey.get(key)
    if (earlier) earlier.push(location)
    else byKey.set(key, [location])
  }
  return Array.from(byKey.values(), joined)
}

function withinLimit<One extends AnyLocation>(location: One): One {
  return { ...location, roles: location.roles.slice(0, MAX_ROLES) }
}

export function mixPacks(choice: PackChoice, library: Library): Mix {
  const without = new Set(choice.without)
  const wanted = offeredLocations(choice.packs, library).filter((one) => !without.has(keyOf(one)))
  const problems = lostPacks(choice, library)
  if (wanted.length < MIN_LOCATIONS_IN_PLAY) return standIn(problems)

  const kept = wanted.slice(0, MAX_LOCATIONS_IN_PLAY)
  if (kept.length < wanted.length) problems.push({ code: 'too-many', count: wanted.length })
  const crowded = kept.find(({ roles }) => roles.length > MAX_ROLES)
  if (crowded) problems.push({ code: 'crowded', location: namedAs(crowded) })
  const locations = kept.map(withinLimit)
  return { locations, packs: packsInPlay(choice, library, locations), problems }
}

export function defaultChoice(): PackChoice {
  return { packs: [EXPANDED.id], without: [] }
}

function lostPacks(choice: PackChoice, library: Library): MixProblem[] {
  const codes = choice.packs
    .filter((id) => !findPack(id, library))
    .map((id) => (library.damaged.includes(id) ? 'damaged' : 'gone'))
  return Array.from(new Set(codes), (code) => ({ code }))
}

function standIn(problems: readonly MixProblem[]): Mix {
  const { id, locations } = EXPANDED
  const packs = [{ id, size: locations.length }]
  return { locations, packs, problems: [...problems, { code: 'too-few' }] }
}

function packsInPlay(
  choice: PackChoice,
  library: Library,
  inPlay: readonly AnyLocation[],
): Mix['packs'] {
  const keys = new Set(inPlay.map(keyOf))
  return chosenPacks(choice.packs, library)
    .map((pack) => ({
      ...namedAs(pack),
      size: pack.locations.filter((location) => keys.has(keyOf(location))).length,
    }))
    .filter(({ size }) => size > 0)
}
