import { isTooLong } from '../../../kit/files/limits'
import { TOO_LONG } from '../../../kit/files/names'
import { FileRefusal, quoted, type Warnings } from '../../../kit/files/report'
import { distinct, nameKey, tidy } from '../../../kit/files/tidy'
import { leadingIcon, splitIcon } from '../icon'
import { isSpyRole, MAX_LOCATIONS, MAX_ROLES, NO_SPY, type Location } from '../pack'
import type { Draft, Entry } from './draft'

/** The marks of text that some program already decoded wrongly: "Caf�" or "CafÃ©". */
const GARBLED = /\ufffd|[ÂÃ][\u00a1-\u00bf]|â€|ðŸ/
const CROWDED = `has more than ${MAX_ROLES} roles.`
const TOO_MANY = `A pack holds at most ${MAX_LOCATIONS} locations. Split it in two.`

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
      warnings.add(`${quoted(name)} is there again, and was merged.`, where)
    }
    const all = [...(earlier?.roles ?? []), ...location.roles]
    const roles = distinct(all)
    if (roles.length < all.length) warnings.add('A repeated role was merged.', where)
    if (roles.length > MAX_ROLES) throw new FileRefusal(`${quoted(name)} ${CROWDED}`, where)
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
    if (roles[0]) throw new FileRefusal('It has roles, but the location has no name.', where)
    return void warnings.add('It names no location, and was left out.', where)
  }
  const given = tidy(entry.icon ?? '')
  const icon = leadingIcon(given)
  const lost = given !== (icon ?? '') && (icon ? 'the rest of it' : 'its icon')
  if (lost) warnings.add(`An icon is one emoji, so ${lost} was left out.`, where)
  const label = icon === undefined ? splitIcon(text) : { name: text, icon }
  for (const part of [label.name, ...roles]) {
    if (isTooLong(part)) throw new FileRefusal(`${quoted(part)} ${TOO_LONG}`, where)
    if (GARBLED.test(part)) warnings.add('Some letters look garbled by an earlier save.', where)
  }
  const kept = roles.filter((role) => !isSpyRole(role))
  if (kept.length < roles.length) warnings.add(NO_SPY, where)
  return { ...label, roles: kept }
}
