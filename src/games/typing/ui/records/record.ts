import * as v from 'valibot'
import { TimestampSchema } from '../../../../storage/timestamp'
import type { RowKind } from '../../../manifest'
import { MissedSchema, type KeptRun } from '../../rules/keptRun'
import { MODES } from '../../rules/modes/list'
import { RUN_MODES, type RunMode, type Variant } from '../../rules/settings'
import { accuracy, rates } from '../../rules/statistics'

/** Eleven days in milliseconds, and far more words, or words a minute, than any run gives. */
const LARGEST_AMOUNT = 1e9

const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST_AMOUNT))
/** `score` is words, milliseconds or words a minute, as the mode has it. `at` is the date. */
const Mark = v.object({
  score: v.pipe(Amount, v.gtValue(0)),
  at: TimestampSchema,
})
const PastRunSchema = v.object({
  ...Mark.entries,
  score: Amount,
  /** The same however often the result is shown, so a reload does not count a race again. */
  id: v.string(),
  wpm: Amount,
  accuracy: v.pipe(Amount, v.maxValue(1)),
  /** The record that stood when the run ended. */
  toBeat: v.nullable(Amount),
  /** These two were not kept in version 1. */
  ms: v.optional(Amount),
  missed: v.optional(MissedSchema),
  /** Whose day's run it was. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
})
const RecordSchema = v.object({
  mode: v.picklist(RUN_MODES),
  /** The name of its word list when that was last played. */
  list: v.optional(v.string()),
  best: v.nullable(Mark),
  runs: v.array(PastRunSchema),
})

export type PastRun = v.InferOutput<typeof PastRunSchema>
export type NewRun = Omit<PastRun, 'toBeat'>
/** One variant's best, and all its runs from the oldest on. The totals by day are made from them. */
export type TypingRecord = v.InferOutput<typeof RecordSchema>
type Best = TypingRecord['best']

export function recordKey({ mode, amount, list }: Variant): string {
  return [mode, amount, ...(list ? [list.id] : [])].join('-')
}

/** The row for runs that set no record. It has no amount. */
export function otherKey(mode: RunMode): string {
  return `${mode}-other`
}

/** Null for a row of runs that set no record. */
export function variantAt(key: string, { mode, list }: TypingRecord): Variant | null {
  const [, amount, ...id] = key.split('-')
  if (!Number(amount)) return null
  return { mode, amount: Number(amount), ...(list && { list: { id: id.join('-'), name: list } }) }
}

/** Words that were picked out, or that someone else chose, say nothing about a record. */
export function mayBeRecord({ given, easier }: Variant): boolean {
  return !easier && (given === undefined || given.purpose === 'daily')
}

export function emptyRecord(mode: RunMode): TypingRecord {
  return { mode, best: null, runs: [] }
}

export function beats(mode: RunMode, score: number, record: number | null): boolean {
  if (score <= 0) return false
  if (record === null) return true
  return MODES[mode].record === 'time' ? score < record : score > record
}

export function measureRun({ variant, tally, elapsedMs }: KeptRun): Omit<NewRun, 'id' | 'at'> {
  const wpm = rates(tally, elapsedMs).wordsPerMinute
  // Speeds are compared as they are shown, to a tenth.
  const scores = { words: tally.words, time: elapsedMs, speed: Math.round(wpm * 10) / 10 }
  return { score: scores[MODES[variant.mode].record], wpm, accuracy: accuracy(tally) }
}

export function withBest(record: TypingRecord, mark: Best): TypingRecord {
  const better = mark && beats(record.mode, mark.score, record.best?.score ?? null)
  return better ? { ...record, best: { score: mark.score, at: mark.at } } : record
}

export function withRun(record: TypingRecord, run: NewRun, counts = true): TypingRecord {
  if (record.runs.some(({ id }) => id === run.id)) return record
  const runs = [...record.runs, { ...run, toBeat: record.best?.score ?? null }]
  return withBest({ ...record, runs }, counts ? run : null)
}

function merge(mine: TypingRecord, theirs: TypingRecord): TypingRecord {
  if (theirs.mode !== mine.mode) return mine
  const byId = new Map([...theirs.runs, ...mine.runs].map((run) => [run.id, run]))
  const runs = [...byId.values()].sort(
    (one, other) => one.at - other.at || one.id.localeCompare(other.id),
  )
  return withBest({ ...mine, runs }, theirs.best)
}

export const recordRows: RowKind<TypingRecord> = {
  game: 'typing',
  kind: 'record',
  label: 'typing-row-record',
  version: 2,
  schema: RecordSchema,
  merge,
}
