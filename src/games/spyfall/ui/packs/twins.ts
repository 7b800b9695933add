import { computed } from 'vue'
import { nameKey } from '../../../kit/files/tidy'
import { BUILT_IN } from '../../packs/builtIn'
import type { BroughtPack } from '../../packs/mix'
import type { Pack } from '../../packs/pack'
import { library } from './library'
import { locationName, roleName } from './names'

/** For the screen's language: each built-in location by its name's key, and the packs that are done. */
const known = computed(() => {
  const locations = [...BUILT_IN.values()]
    .flatMap((pack) => pack.locations)
    // Of two with one id, the one with the roles comes last, and stays.
    .sort((one, other) => one.roles.length - other.roles.length)
  return {
    byName: new Map(locations.map((one) => [nameKey(locationName(one)), one])),
    done: new WeakMap<Pack, BroughtPack>(),
  }
})

/**
 * The rules have no words, so the device that brings a pack marks what it shares with the built-in
 * ones in that device's language. Then a copy that is mixed with its original doubles nothing.
 */
export function withTwins(pack: Pack): BroughtPack {
  const { byName, done } = known.value
  const earlier = done.get(pack)
  if (earlier) return earlier
  const locations = pack.locations.map((own) => {
    const same = byName.get(nameKey(own.name))
    if (!same) return own
    const keys = same.roles.map((role) => nameKey(roleName(same, role)))
    const roles = own.roles.map((role) => keys.indexOf(nameKey(role)) + 1)
    return { ...own, twin: { id: same.id, roles } }
  })
  const isSame = locations.every((one, at) => one === pack.locations[at])
  const marked = isSame ? pack : { ...pack, locations }
  done.set(pack, marked)
  return marked
}

/** This device's own packs, as it brings them to a room. */
export const broughtPacks = computed(
  () => new Map(Array.from(library.value.packs, ([id, pack]) => [id, withTwins(pack)])),
)
