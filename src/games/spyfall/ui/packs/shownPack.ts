import type { BuiltInPack } from '../../packs/builtIn'
import type { Pack } from '../../packs/pack'
import { locationName, packName, roleName } from './names'

/** A built-in pack as an ordinary one, with plain names in the screen's language. Reactive. */
export function shownPack(pack: BuiltInPack | Pack): Pack {
  if (!('id' in pack)) return pack
  const locations = pack.locations.map((location) => ({
    name: locationName(location),
    icon: location.icon,
    roles: location.roles.map((role) => roleName(location, role)),
  }))
  return { name: packName(pack), locations }
}
