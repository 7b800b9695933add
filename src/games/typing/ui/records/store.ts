import { shallowRef, watch, type Ref } from 'vue'
import { readRow, updateRow } from '../../../../storage/rows'
import type { Variant } from '../../rules/settings'
import {
  dailyVariants,
  emptyRecord,
  recordKey,
  recordRows,
  type PastRun,
  type TypingRecord,
} from './record'

/** Changes a variant's record in one step, and gives it as it was and as it is, if that was `saved`. */
export async function changeRecord(
  variant: Variant,
  change: (record: TypingRecord) => TypingRecord,
  key = recordKey(variant),
): Promise<{ before: TypingRecord; after: TypingRecord; saved: boolean }> {
  let before = emptyRecord(variant.mode)
  let after = change(before)
  const saved = await updateRow(recordRows, key, (stored) => {
    before = stored ?? before
    return (after = change(before))
  })
  return { before, after, saved }
}

/** A variant's stored record: undefined while it is read, and if there is none. */
export function useRecord(variant: () => Variant): Readonly<Ref<TypingRecord | undefined>> {
  const record = shallowRef<TypingRecord>()
  const key = (): string => recordKey(variant())
  watch(
    key,
    async (wanted) => {
      record.value = undefined
      const stored = await readRow(recordRows, wanted)
      if (wanted === key()) record.value = stored
    },
    { immediate: true },
  )
  return record
}

export async function dailyRuns(language: string | undefined): Promise<PastRun[]> {
  const rows = dailyVariants(language).map((variant) => readRow(recordRows, recordKey(variant)))
  return (await Promise.all(rows)).flatMap((record) => record?.runs ?? [])
}
