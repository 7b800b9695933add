import { shuffled } from '../../../engine/random'
import type { Location } from '../packs/pack'
import type { Settings } from './settings'
import type { Place } from './shapes'
import type { Step } from './state'

/** The match's list, in the order of the settings. */
export function drawPlaces({ settings: { locations, shortList }, random }: Step): Place[] {
  const drawn = new Set(shortList ? shuffled(random, locations).slice(0, shortList) : locations)
  return locations
    .filter((one) => drawn.has(one))
    .map(({ name, icon }) => ({ name, icon: icon ?? null }))
}

/** The locations on that list, with their roles. */
export function locationsOf(places: readonly Place[], { locations }: Settings): Location[] {
  const names = new Set(places.map(({ name }) => name))
  return locations.filter(({ name }) => names.has(name))
}
