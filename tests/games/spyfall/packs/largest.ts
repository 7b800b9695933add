import { MAX_LOCATIONS, MAX_ROLES, type Pack } from '../../../../src/games/spyfall/packs/pack'
import { MAX_TEXT_CHARACTERS } from '../../../../src/games/kit/files/limits'

/** A pack at every limit at once. The default filler takes four bytes, the most that one can. */
export function largestPack(filler = '𠮷'): Pack {
  const long = (start: string) => start + filler.repeat(MAX_TEXT_CHARACTERS - start.length)
  return {
    name: long('Largest'),
    locations: Array.from({ length: MAX_LOCATIONS }, (_, place) => ({
      name: long(`P${place}`),
      icon: '🏴‍☠️',
      roles: Array.from({ length: MAX_ROLES }, (_, role) => long(`R${role}`)),
    })),
  }
}
