import { normalised } from '../../../../engine/text'
import type { Location } from '../../packs/pack'

/** A list of this many locations or more gets a field to search it. */
export const FILTER_FROM = 13

/** Finds "Café" by "cafe", and "Szkoła" by "szkola". */
export function matcher(query: string): (location: Pick<Location, 'name'>) => boolean {
  const wanted = fold(query.trim())
  return ({ name }) => wanted === '' || fold(name).includes(wanted)
}

function fold(text: string): string {
  return normalised(text, 'NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ł', 'l')
}
