import * as v from 'valibot'
import { ref, watch, type Ref } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { readLocal, writeLocal } from '../../../../storage/local'
import type { Play } from '../play'

const StoredSchema = v.object({
  version: v.literal(1),
  round: v.number(),
  turn: v.number(),
  text: v.string(),
  to: v.nullable(v.string()),
})

/** A half-typed line, and whom it is for. It outlasts a reload and a sheet, until its turn is over. */
export function useLineDraft(
  { match, view }: Play,
  turn: number,
): { text: Ref<string>; to: Ref<SeatId | null> } {
  const key = `spyfall.draft.${match.seat}`
  const round = view.round.key
  const text = ref('')
  const to = ref<SeatId | null>(null)

  void readLocal(key, StoredSchema).then((stored) => {
    if (stored?.round !== round || stored.turn !== turn) return
    text.value ||= stored.text
    to.value ??= stored.to
  })
  watch([text, to], () => {
    void writeLocal(key, { version: 1, round, turn, text: text.value, to: to.value })
  })
  return { text, to }
}
