import { t } from '../../../language/t'
import { compareText } from '../../../ui/format'
import { nameKey } from '../../kit/files/tidy'
import type { Named } from '../packs/builtIn'
import { locationName } from './packs/names'

export interface ShownPlace<Place> {
  /** Its index in the match's list. Cards, marks and guesses go by this, never by the order shown. */
  readonly at: number
  readonly place: Place
  readonly name: string
}

/** A built-in location says that it is one where, in this language, a pack's own has the same name. */
export function shownPlaces<Place extends Named>(places: readonly Place[]): ShownPlace<Place>[] {
  const written = new Set(places.flatMap((one: Named) => ('id' in one ? [] : nameKey(one.name))))
  return places.map((place, at) => {
    const name = locationName(place)
    const isTaken = 'id' in place && written.has(nameKey(name))
    return { at, place, name: isTaken ? t('spyfall-built-in-place', { name }) : name }
  })
}

/** In the order of the screen's language. */
export function sortedPlaces<Place extends Named>(places: readonly Place[]): ShownPlace<Place>[] {
  return shownPlaces(places).sort((one, other) => compareText(one.name, other.name))
}

export function placeName(places: readonly Named[], at: number): string {
  return shownPlaces(places)[at]?.name ?? ''
}
