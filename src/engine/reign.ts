import * as v from 'valibot'
import { digest } from './digest'
import type { SeatId } from './player'

/** A guest who has slept through more changes of host than this must be given its seat by hand. */
const MAX_REIGNS_BEFORE = 12
const ID_LENGTH = 12

/** What a table, which is no member while it hosts, is called among the room's devices. */
export const TABLE_ID = 'table'

const Id = v.pipe(v.string(), v.maxLength(ID_LENGTH))
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** One device's time as the host of a room. */
export const ReignSchema = v.object({
  id: Id,
  /** One more than that of the reign that it came from. */
  term: Count,
  /** Where its host stood in the list of stand-ins. */
  rank: Count,
  /** The reigns that it came from, the latest last. */
  before: v.pipe(v.array(Id), v.maxLength(MAX_REIGNS_BEFORE), v.readonly()),
})

export type Reign = v.InferOutput<typeof ReignSchema>

export const FIRST_REIGN: Reign = { id: '', term: 1, rank: 0, before: [] }

function idAfter(id: string, host: SeatId): string {
  return digest('reign', id, host).slice(0, ID_LENGTH)
}

export function nextReign({ id, term, before }: Reign, host: SeatId, rank: number): Reign {
  return {
    id: idAfter(id, host),
    term: term + 1,
    rank,
    before: [...before, id].slice(-MAX_REIGNS_BEFORE),
  }
}

/** An id names its host, so one stand-in cannot pass its reign off as another's. */
export function isHostedBy({ id, before }: Reign, host: SeatId): boolean {
  return id === idAfter(before.at(-1) ?? '', host)
}
