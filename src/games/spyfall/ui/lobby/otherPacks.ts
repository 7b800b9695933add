import * as v from 'valibot'
import { computed, type Ref } from 'vue'
import { large, type ContentRef } from '../../../../engine/content'
import type { Lobby, Stock } from '../../../manifest'
import type { BroughtPack } from '../../packs/mix'
import { BroughtPackSchema } from '../../rules/locations'
import type { Setup } from '../../rules/settings'
import { library, shelf } from '../packs/library'
import { broughtPacks } from '../packs/twins'

const OfferSchema = v.array(
  v.object({
    id: v.string(),
    outline: BroughtPackSchema,
    content: v.object({ $content: v.string() }),
  }),
)

/** A pack that the other device that steers has, and this one does not. */
export interface OtherPack extends BroughtPack {
  /** More than `locations` holds, for a pack that the remote brought: only its name is known. */
  readonly size: number
  readonly content: ContentRef
}

/** The remote is shown the host's packs without their roles. */
export const stock: Stock = { load: shelf.load, items: () => [...broughtPacks.value].map(offerOf) }

export function useOtherPacks(
  lobby: Lobby<object, Setup>,
): Readonly<Ref<ReadonlyMap<string, OtherPack>>> {
  const offered = computed(() => v.parse(v.fallback(OfferSchema, []), lobby.offered.value))
  return computed(() => {
    const others = new Map<string, OtherPack>()
    for (const { id, name, size, content } of lobby.setup.value.choice?.packs ?? []) {
      if (content) others.set(id, { name, size, locations: [], content: { $content: content } })
    }
    for (const { id, outline, content } of offered.value) {
      others.set(id, { ...outline, size: outline.locations.length, content })
    }
    for (const id of library.value.packs.keys()) others.delete(id)
    return others
  })
}

function offerOf([id, pack]: [string, BroughtPack]): v.InferInput<typeof OfferSchema>[number] {
  const locations = pack.locations.map(({ name, icon, twin }) => ({
    name,
    icon,
    twin: twin && { id: twin.id },
  }))
  return { id, outline: { name: pack.name, locations }, content: large(pack) }
}
