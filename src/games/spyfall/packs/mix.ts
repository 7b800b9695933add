import { nameKey } from '../../kit/files/tidy'
import { BUILT_IN, DEFAULT_PACK_ID, EXPANDED } from './builtIn'
import { mergeLocations } from './merge'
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
  /** The `nameKey` of each location that is left out. */
  without: string[]
}

export interface Library {
  readonly packs: ReadonlyMap<string, Pack>
  /** The ids of stored packs that could not be read. */
  readonly damaged: readonly string[]
}

export interface Mix {
  /** Always a list that a round can be played on. */
  readonly locations: Location[]
  /** Each pack in play, with how many of its locations are. */
  readonly packs: { name: string; size: number }[]
  /** Sentences for the host, wherever the list is not quite what they chose. */
  readonly problems: string[]
}

export function findPack(id: string, library: Library): Pack | undefined {
  return BUILT_IN.get(id) ?? library.packs.get(id)
}

/** Every location of the chosen packs, before any is left out. */
export function offeredLocations(ids: readonly string[], library: Library): Location[] {
  return mergeLocations(ids.flatMap((id) => findPack(id, library)?.locations ?? []))
}

export function mixPacks(choice: PackChoice, library: Library): Mix {
  const without = new Set(choice.without)
  const wanted = offeredLocations(choice.packs, library).filter(
    ({ name }) => !without.has(nameKey(name)),
  )
  const problems = lostPacks(choice, library)
  if (wanted.length < MIN_LOCATIONS_IN_PLAY) return standIn(problems)

  const kept = wanted.slice(0, MAX_LOCATIONS_IN_PLAY)
  if (kept.length < wanted.length) {
    problems.push(
      `These packs have ${wanted.length} locations, and a game takes ${MAX_LOCATIONS_IN_PLAY}. The last ${wanted.length - kept.length} stay out, unless you leave out others.`,
    )
  }
  const crowded = kept.find(({ roles }) => roles.length > MAX_ROLES)
  if (crowded) {
    problems.push(
      `Where packs share a location, such as “${crowded.name}”, only its first ${MAX_ROLES} roles are dealt.`,
    )
  }
  const locations = kept.map((place) => ({ ...place, roles: place.roles.slice(0, MAX_ROLES) }))
  return { locations, packs: packsInPlay(choice, library, locations), problems }
}

export function defaultChoice(): PackChoice {
  return { packs: [DEFAULT_PACK_ID], without: [] }
}

function lostPacks(choice: PackChoice, library: Library): string[] {
  const sentences = choice.packs
    .filter((id) => !findPack(id, library))
    .map((id) =>
      library.damaged.includes(id)
        ? 'A pack that you chose is damaged, and cannot be played.'
        : 'A pack that you chose is no longer on this device.',
    )
  return [...new Set(sentences)]
}

function standIn(problems: readonly string[]): Mix {
  const { name, locations } = EXPANDED
  const reason = `A game needs at least ${MIN_LOCATIONS_IN_PLAY} locations, so ${name} stands in for now.`
  return { locations, packs: [{ name, size: locations.length }], problems: [...problems, reason] }
}

function packsInPlay(
  choice: PackChoice,
  library: Library,
  inPlay: readonly Location[],
): Mix['packs'] {
  const keys = new Set(inPlay.map(({ name }) => nameKey(name)))
  return [...new Set(choice.packs)]
    .flatMap((id) => findPack(id, library) ?? [])
    .map(({ name, locations }) => ({
      name,
      size: locations.filter((location) => keys.has(nameKey(location.name))).length,
    }))
    .filter(({ size }) => size > 0)
}
