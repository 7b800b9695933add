import * as v from 'valibot'
import { Count, type Infer } from '../../kit/rules/schemas'
import { VariantSchema } from './settings'
import type { End, OwnRun } from './shapes'

/** What a device's records need of a run. */
export const KeptRunSchema = v.object({
  /** The same however often it is shown or sent, so that it is stored once. */
  id: v.pipe(v.string(), v.maxLength(400)),
  variant: VariantSchema,
  elapsedMs: Count,
  tally: v.object({ words: Count, letters: Count, correct: Count, total: Count }),
})

export type KeptRun = Infer<typeof KeptRunSchema>

/** A run counts when it reached its mode's own end. */
export function counts(end: End): boolean {
  return end.how !== 'cut' && end.how !== 'quit'
}

/** Null for a run that is not over, does not count, or had no key. */
export function keptRun({ course, board }: Omit<OwnRun, 'keys'>, startsAt: number): KeptRun | null {
  const { words, letters, correct, total } = board.tally
  if (!board.end || !counts(board.end) || total === 0) return null
  return {
    id: [startsAt, board.end.at, total, ...course.words.slice(0, 2)].join(':'),
    variant: { mode: course.mode, amount: course.amount },
    elapsedMs: board.end.at,
    tally: { words, letters, correct, total },
  }
}
