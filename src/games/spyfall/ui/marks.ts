import * as v from 'valibot'
import { shallowReactive, watch } from 'vue'
import type { SeatId } from '../../../engine/player'
import { readLocal, writeLocal } from '../../../storage/local'
import type { Play } from './play'

const StoredSchema = v.object({
  version: v.literal(1),
  round: v.number(),
  places: v.array(v.number()),
  players: v.array(v.string()),
})

/** What a player has crossed off in one round. It is never sent. */
export interface Marks {
  /** False until what was stored has been read, so that nothing flips under a finger. */
  loaded: boolean
  places: readonly number[]
  players: readonly SeatId[]
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item]
}

/** For the round that is running. A seat has one stored row, which its next round replaces. */
export function useMarks({ match, view }: Play): Marks {
  const key = `spyfall.marks.${match.seat}`
  const round = view.round.key
  const marks = shallowReactive<Marks>({ loaded: false, places: [], players: [] })

  void readLocal(key, StoredSchema).then((stored) => {
    const { places, players } = stored?.round === round ? stored : marks
    Object.assign(marks, { places, players, loaded: true })
  })
  watch(
    () => ({ places: marks.places, players: marks.players }),
    (kept) => void writeLocal(key, { version: 1, round, ...kept }),
    { flush: 'post' },
  )
  return marks
}
