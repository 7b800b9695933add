// The forms in which locations travel.
import * as v from 'valibot'
import { wholeNumber } from '../../kit/rules/schemas'
import { keyOf, LOCATION_IDS, type Named } from '../packs/builtIn'
import { LocationSchema, MAX_LOCATIONS, MAX_ROLES, PackSchema } from '../packs/pack'

const Id = v.picklist(LOCATION_IDS)
const { icon, name } = LocationSchema.entries

/** These fields, beside an id or a name. */
export function namedSchema<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.union([
    v.object({ name: v.string(), ...entries }),
    v.object({ id: v.string(), ...entries }),
  ])
}

const RoleSchema = v.union([wholeNumber(1, MAX_ROLES), name])

export const AnyLocationSchema = v.union([
  LocationSchema,
  v.object({ id: Id, icon, roles: v.pipe(v.array(RoleSchema), v.maxLength(MAX_ROLES)) }),
])

/** A location with no roles. */
export const OutlineSchema = v.union([v.object({ name, icon }), v.object({ id: Id, icon })])

const TwinSchema = v.object({
  id: v.string(),
  roles: v.optional(v.pipe(v.array(v.number()), v.maxLength(MAX_ROLES)), () => []),
})

export const BroughtPackSchema = v.object({
  ...PackSchema.entries,
  locations: v.pipe(
    v.array(v.object({ ...LocationSchema.entries, twin: v.optional(TwinSchema) })),
    v.maxLength(MAX_LOCATIONS),
  ),
})

const alphabet = new Intl.Collator('en', { numeric: true })

/** The order that gives each location its index. It is the same on every device, in any language. */
export function inListOrder(one: Named, other: Named): number {
  const textOf = (named: Named): string => ('id' in named ? keyOf(named) : named.name)
  return alphabet.compare(textOf(one), textOf(other))
}
