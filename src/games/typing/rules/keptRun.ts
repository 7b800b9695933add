import * as v from 'valibot'
import { Count, type Infer } from '../../kit/rules/schemas'
import { missedLetters } from './notes'
import { variantIn, VariantSchema } from './settings'
import type { End, OwnRun } from './shapes'

/** How often each letter was missed. */
export const MissedSchema = v.pipe(
  v.record(v.pipe(v.string(), v.maxLength(2)), Count),
  v.maxEntries(1000),
)

/** What a device's records need of a run. */
export const KeptRunSchema = v.object({
  /** The same however often it is shown or sent, so that it is stored once. */
  id: v.pipe(v.string(), v.maxLength(400)),
  variant: VariantSchema,
  elapsedMs: Count,
  tally: v.object({ words: Count, letters: Count, correct: Count, total: Count }),
  missed: v.optional(MissedSchema, {}),
  /** It reached its mode's own end. One that did not is only added to the totals. */
  whole: v.optional(v.boolean(), true),
})

export type KeptRun = Infer<typeof KeptRunSchema>

/** A run counts when it reached its mode's own end. */
export function counts(end: End): boolean {
  return end.how !== 'cut' && end.how !== 'quit'
}

/** Null for a run that is not over, was left, or had no key. */
export function keptRun({ course, board }: Omit<OwnRun, 'keys'>, startsAt: number): KeptRun | null {
  const { words, letters, correct, total } = board.tally
  if (!board.end || board.end.how === 'quit' || total === 0) return null
  return {
    id: [startsAt, board.end.at, total, ...course.words.slice(0, 2)].join(':'),
    variant: variantIn(course),
    elapsedMs: board.end.at,
    tally: { words, letters, correct, total },
    missed: missedLetters(board),
    whole: counts(board.end),
  }
}
