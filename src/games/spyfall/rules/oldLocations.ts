import * as v from 'valibot'
import { CLASSIC, EXPANDED, keyOf, type BuiltInPack } from '../packs/builtIn'
import { LocationSchema } from '../packs/pack'

/** Before settings held a choice of packs, they listed the locations. Two packs were built in then. */
const ListedSchema = v.looseObject({
  locations: v.array(LocationSchema),
  packs: v.array(v.object({ name: v.string(), size: v.number() })),
})

const BY_NAME = new Map<string, BuiltInPack>([
  ['Classic', CLASSIC],
  ['Expanded', EXPANDED],
])

/** Gives ids to the built-in packs in such settings, and to their locations that no pack had added to. */
export function withIds(settings: unknown): unknown {
  const { success, output: listed } = v.safeParse(ListedSchema, settings)
  if (!success) return settings
  const builtIn = listed.packs.flatMap(({ name }) => BY_NAME.get(name)?.locations ?? [])
  const byKey = new Map(builtIn.map((one) => [keyOf(one), one]))
  const locations = listed.locations.map((old) => {
    const same = byKey.get(keyOf(old))
    return same?.roles.length === old.roles.length && same.icon === old.icon ? same : old
  })
  const packs = listed.packs.map(({ name, size }) => {
    const pack = BY_NAME.get(name)
    return pack ? { id: pack.id, size } : { name, size }
  })
  return { ...listed, locations, packs }
}
