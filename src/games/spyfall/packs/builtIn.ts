import { nameKey } from '../../kit/files/tidy'
import children from './children.json'
import classic from './classic.json'
import expansion from './expansion.json'
import history from './history.json'
import legends from './legends.json'
import type { Location } from './pack'

/** What is built in has an id, which each screen puts in its own words. All else has a name. */
export type Named = { readonly id: string } | { readonly name: string }

/** The number of one of a built-in location's roles, from 1, or a role as someone wrote it. */
export type Role = number | string

export interface BuiltInLocation {
  readonly id: string
  readonly icon?: string
  readonly roles: Role[]
}

export type AnyLocation = BuiltInLocation | Location

export interface BuiltInPack {
  readonly id: 'classic' | 'expanded' | 'children' | 'history' | 'legends'
  readonly locations: BuiltInLocation[]
}

/** `roles` is how many it has. `key` is given where the id with spaces would not be it. */
type Entry = { id: string; key?: string; icon: string; roles: number }

const KEYS = new Map(
  [...classic, ...expansion, ...children, ...history, ...legends].map(({ id, key }: Entry) => [
    id,
    key ?? id.replaceAll('-', ' '),
  ]),
)

export const LOCATION_IDS = [...KEYS.keys()]

/**
 * What tells one location from another, in a mix and in all that is stored: the `nameKey` of its
 * name, which for a built-in one is its first English name.
 */
export function keyOf(location: Named): string {
  return 'id' in location ? (KEYS.get(location.id) ?? location.id) : nameKey(location.name)
}

/** Only the id, or only the name. */
export function namedAs(one: Named): Named {
  return 'id' in one ? { id: one.id } : { name: one.name }
}

function packOf(id: BuiltInPack['id'], entries: readonly Entry[]): BuiltInPack {
  const locations = entries.map(({ id, icon, roles }) => {
    return { id, icon, roles: Array.from({ length: roles }, (_, at) => at + 1) }
  })
  return { id, locations }
}

export const CLASSIC = packOf('classic', classic)

export const EXPANDED = packOf('expanded', [...classic, ...expansion])

/** By id. A stored pack's id is random, so the two kinds cannot clash. */
export const BUILT_IN: ReadonlyMap<string, BuiltInPack> = new Map(
  [
    CLASSIC,
    EXPANDED,
    packOf('children', children),
    packOf('history', history),
    packOf('legends', legends),
  ].map((pack) => [pack.id, pack]),
)
