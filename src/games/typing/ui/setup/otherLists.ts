import * as v from 'valibot'
import { large } from '../../../../engine/content'
import type { Lobby, Stock } from '../../../manifest'
import { whyUnplayable, WordListSchema } from '../../lists/list'
import type { Setup } from '../../rules/settings'
import { shelf } from '../lists/shelf'

const OfferSchema = v.array(
  v.object({
    id: v.string(),
    name: WordListSchema.entries.name,
    content: v.object({ $content: v.string() }),
  }),
)

/** A list that the other device that steers has, and this one does not. */
export type OtherList = NonNullable<Setup['own']>

/** The remote is shown only the names of the host's lists, since one may be a spelling test. */
export const stock: Stock = {
  load: shelf.load,
  items: (): v.InferInput<typeof OfferSchema> =>
    shelf
      .sorted()
      .filter(([, list]) => !whyUnplayable(list))
      .map(([id, list]) => ({ id, name: list.name, content: large(list) })),
}

export function otherLists({ setup, offered }: Lobby<never, Setup>): Map<string, OtherList> {
  const { list, own } = setup.value
  const others = new Map<string, OtherList>(list && own ? [[list, own]] : [])
  for (const { id, name, content } of v.parse(v.fallback(OfferSchema, []), offered.value)) {
    others.set(id, { name, content: content.$content })
  }
  return new Map([...others].filter(([id]) => !shelf.get(id)))
}
