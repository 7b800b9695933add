import { shuffled } from '../../../engine/random'
import { keyOf, namedAs, type AnyLocation, type Named } from '../packs/builtIn'
import type { Settings } from './settings'
import type { Place } from './shapes'
import type { Step } from './state'

export function placeOf(location: Named & { icon?: string }): Place {
  return { ...namedAs(location), icon: location.icon ?? null }
}

/** The match's list, in the order of the settings. */
export function drawPlaces({ settings: { locations, shortList }, random }: Step): Place[] {
  const drawn = new Set(shortList ? shuffled(random, locations).slice(0, shortList) : locations)
  return locations.filter((one) => drawn.has(one)).map(placeOf)
}

/** The locations on that list, with their roles. */
export function locationsOf(places: readonly Place[], { locations }: Settings): AnyLocation[] {
  const keys = new Set(places.map(keyOf))
  return locations.filter((one) => keys.has(keyOf(one)))
}
