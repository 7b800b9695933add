import * as v from 'valibot'
import { computed, watch } from 'vue'
import type { RoomHandle } from '../../session/handle'
import type { RowKind } from '../../storage/rowKind'
import { APP_ROWS, updateRow } from '../../storage/rows'
import { TimestampSchema } from '../../storage/timestamp'
import { summaryOf, SummarySchema } from './summary'

const PastEveningSchema = v.object({
  /** When this device first saw a result of it, and last saw it change. */
  at: TimestampSchema,
  changedAt: TimestampSchema,
  ...SummarySchema.entries,
})

export type PastEvening = v.InferOutput<typeof PastEveningSchema>

export const eveningRows: RowKind<PastEvening> = {
  game: APP_ROWS,
  kind: 'evening',
  label: 'evening-row',
  version: 1,
  schema: PastEveningSchema,
  merge: (mine, theirs) => (theirs.changedAt > mine.changedAt ? theirs : mine),
}

/** Keeps the evening at each change, so that it is there for someone who goes home early. */
export function useKeptEvening({ room, me }: RoomHandle): void {
  const summary = computed(() => summaryOf(room.value, me.value.seat))
  watch(
    [() => room.value.ledger.id, () => JSON.stringify(summary.value)],
    ([id]) => {
      const [now, kept] = [Date.now(), summary.value]
      if (kept.matches.length === 0) return
      void updateRow(eveningRows, id, (old) => ({ ...kept, at: old?.at ?? now, changedAt: now }))
    },
    { immediate: true },
  )
}
