import { isTooLong } from '../../../kit/files/limits'
import { tooLong } from '../../../kit/files/names'
import { excerpt, FileRefusal, type Warnings } from '../../../kit/files/report'
import { distinct, nameKey, tidy } from '../../../kit/files/tidy'
import { leadingIcon, splitIcon } from '../icon'
import { isSpyRole, MAX_LOCATIONS, MAX_ROLES, type Location } from '../pack'
import type { Draft, Entry } from './draft'

/** The marks of text that some program already decoded wrongly: "Caf�" or "CafÃ©". */
const GARBLED = /\ufffd|[ÂÃ][\u00a1-\u00bf]|â€|ðŸ/
const TOO_MANY = { code: 'spyfall-read-too-many', count: MAX_LOCATIONS }

/** Tidies and merges what any form gave, and holds it to the limits. */
export function assemble({ entries, repeats }: Draft, warnings: Warnings): Location[] {
  const merged = new Map<string, Location>()
  for (const entry of entries) {
    const location = tidyEntry(entry, warnings)
    if (!location) continue
    const { where } = entry
    const earlier = merged.get(nameKey(location.name))
    const { name, icon = location.icon } = earlier ?? location
    if (earlier && (!repeats || name !== location.name || icon !== (location.icon ?? icon))) {
      warnings.add({ code: 'spyfall-read-again', name: excerpt(name) }, where)
    }
    const all = [...(earlier?.roles ?? []), ...location.roles]
    const roles = distinct(all)
    if (roles.length < all.length) warnings.add({ code: 'spyfall-read-role-again' }, where)
    if (roles.length > MAX_ROLES)
      throw new FileRefusal(
        { code: 'spyfall-read-crowded', name: excerpt(name), count: MAX_ROLES },
        where,
      )
    merged.set(nameKey(name), { name, ...(icon && { icon }), roles })
    if (merged.size > MAX_LOCATIONS) throw new FileRefusal(TOO_MANY, where)
  }
  return [...merged.values()]
}

function tidyEntry(entry: Entry, warnings: Warnings): Location | undefined {
  const { where } = entry
  const text = tidy(entry.name)
  const roles = entry.roles.map(tidy).filter((role) => role !== '')
  if (text === '') {
    if (roles[0]) throw new FileRefusal({ code: 'spyfall-read-no-name' }, where)
    return void warnings.add({ code: 'spyfall-read-blank' }, where)
  }
  const given = tidy(entry.icon ?? '')
  const icon = leadingIcon(given)
  if (given !== (icon ?? '')) {
    warnings.add(
      icon ? { code: 'spyfall-read-icon-cut' } : { code: 'spyfall-read-icon-left' },
      where,
    )
  }
  const label = icon === undefined ? splitIcon(text) : { name: text, icon }
  for (const part of [label.name, ...roles]) {
    if (isTooLong(part)) throw new FileRefusal(tooLong(excerpt(part)), where)
    if (GARBLED.test(part)) warnings.add({ code: 'spyfall-read-garbled' }, where)
  }
  const kept = roles.filter((role) => !isSpyRole(role))
  if (kept.length < roles.length) warnings.add({ code: 'spyfall-read-spy' }, where)
  return { ...label, roles: kept }
}
