import { leadingIcon, splitIcon } from '../icon'
import { mergeLocations } from '../merge'
import { isTooLong, MAX_LOCATIONS, MAX_ROLES, MAX_TEXT_CHARACTERS } from '../pack'
import type { Location } from '../pack'
import { nameKey, tidy } from '../tidy'
import { PackRefusal, quoted } from './report'
import type { Draft, Entry, Warnings } from './report'

/** The marks of text that some program already decoded wrongly: "Caf�" or "CafÃ©". */
const GARBLED = /\ufffd|[ÂÃ][\u00a1-\u00bf]|â€|ðŸ/

/** Tidies and merges what any form gave, and holds it to the limits. */
export function assemble({ entries, repeats }: Draft, warnings: Warnings): Location[] {
  const seen = new Map<string, { location: Location; roles: Set<string> }>()
  const locations: Location[] = []
  for (const entry of entries) {
    const location = tidyEntry(entry, warnings)
    if (!location) continue
    const { name, icon } = location
    const earlier = seen.get(nameKey(name))
    const first = earlier ?? { location, roles: new Set<string>() }
    seen.set(nameKey(name), first)
    const otherIcon = icon !== undefined && icon !== (first.location.icon ?? icon)
    if (earlier && (!repeats || name !== first.location.name || otherIcon)) {
      warnings.add(`${quoted(first.location.name)} is there again, and was merged.`, entry.where)
    }
    const before = first.roles.size
    for (const role of location.roles) first.roles.add(nameKey(role))
    if (first.roles.size < before + location.roles.length) {
      warnings.add('A repeated role was merged.', entry.where)
    }
    if (first.roles.size > MAX_ROLES) {
      throw new PackRefusal(`${quoted(name)} has more than ${MAX_ROLES} roles.`, entry.where)
    }
    if (seen.size > MAX_LOCATIONS) {
      throw new PackRefusal(
        `A pack holds at most ${MAX_LOCATIONS} locations. Split it in two.`,
        entry.where,
      )
    }
    locations.push(location)
  }
  return mergeLocations(locations)
}

function tidyEntry(entry: Entry, warnings: Warnings): Location | undefined {
  const { where } = entry
  const text = tidy(entry.name)
  const roles = entry.roles.map(tidy).filter((role) => role !== '')
  if (text === '') {
    if (roles.length > 0)
      throw new PackRefusal('It has roles, but the location has no name.', where)
    warnings.add('It names no location, and was left out.', where)
    return undefined
  }

  const given = tidy(entry.icon ?? '')
  const icon = leadingIcon(given)
  if (given !== (icon ?? '')) {
    warnings.add(
      `An icon is one emoji, so ${icon ? 'the rest of it' : 'its icon'} was left out.`,
      where,
    )
  }
  const label = icon === undefined ? splitIcon(text) : { name: text, icon }
  for (const part of [label.name, ...roles]) {
    if (isTooLong(part)) {
      throw new PackRefusal(
        `${quoted(part)} is longer than ${MAX_TEXT_CHARACTERS} characters.`,
        where,
      )
    }
    if (GARBLED.test(part)) warnings.add('Some letters look garbled by an earlier save.', where)
  }
  return { ...label, roles }
}
