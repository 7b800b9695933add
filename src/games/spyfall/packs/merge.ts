import { distinct, nameKey } from '../../kit/files/tidy'
import type { Location } from './pack'

/**
 * Joins locations whose names differ only in case, keeping the first name, the first icon and
 * every role. The result may have more roles than a location is allowed.
 */
export function mergeLocations(locations: readonly Location[]): Location[] {
  const merged = new Map<string, { name: string; icon?: string; roles: string[][] }>()
  for (const { name, icon, roles } of locations) {
    const key = nameKey(name)
    const entry = merged.get(key) ?? { name, roles: [] }
    entry.icon ??= icon
    entry.roles.push(roles)
    merged.set(key, entry)
  }
  return Array.from(merged.values(), ({ name, icon, roles }) => ({
    name,
    ...(icon !== undefined && { icon }),
    roles: distinct(roles.flat()),
  }))
}
