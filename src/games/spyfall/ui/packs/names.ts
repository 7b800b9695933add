// Built-in packs, locations and roles in words. All of it is reactive.
import { shownCatalogue, wordsIn, type Catalogue } from '../../../../language/t'
import type { Named, Role } from '../../packs/builtIn'

/** Ids come from other devices too, so one with no message shows as it is. */
function worded(id: string, catalogue: Catalogue = shownCatalogue()): string {
  return catalogue.messages.has(id) ? wordsIn(catalogue, id) : id
}

export function packName(pack: Named): string {
  return 'id' in pack ? worded(`places-${pack.id}`) : pack.name
}

export function locationName(location: Named, catalogue?: Catalogue): string {
  return 'id' in location ? worded(`place-${location.id}`, catalogue) : location.name
}

export function roleName(location: Named, role: Role): string {
  return typeof role === 'number' && 'id' in location
    ? worded(`place-${location.id}-${role}`)
    : String(role)
}
