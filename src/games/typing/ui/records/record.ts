import * as v from 'valibot'
import { TimestampSchema } from '../../../../storage/timestamp'
import type { RowKind } from '../../../manifest'
import { MissedSchema, type KeptRun } from '../../rules/keptRun'
import { MODES } from '../../rules/modes/list'
import {
  DAILY,
  ENGLISH,
  isEnglish,
  RUN_MODES,
  type RunMode,
  type Spelling,
  type Variant,
} from '../../rules/settings'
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

/** As in `pt-BR:plain:speedRun-25` and `classic-20-<list id>`. English is not named. */
const KEY = /^(?:([a-z]{2,3}(?:-[A-Za-z]+)?):)?(plain:)?[A-Za-z]+-([a-z0-9]+)(?:-(.*))?$/s

const prefixOf = (spelling: Spelling): string =>
  isEnglish(spelling) ? '' : `${spelling.language}:`

export function recordKey(variant: Variant): string {
  const { mode, amount, list, ignoreAccents } = variant
  const name = [mode, amount, ...(list ? [list.id] : [])].join('-')
  return `${prefixOf(variant)}${ignoreAccents ? 'plain:' : ''}${name}`
}

/** The row for runs that set no record. It has no amount, and all word lists share one. */
export function otherKey(variant: Variant): string {
  const { mode, list, given, language } = variant
  return list || (given && !language) ? `${mode}-other-list` : `${prefixOf(variant)}${mode}-other`
}

/** Undefined for a row of word lists. */
export function languageAt(key: string): string | undefined {
  const [, language = ENGLISH, , , id] = KEY.exec(key) ?? []
  return id === undefined ? language : undefined
}

/** Null for a row of runs that set no record. */
export function variantAt(key: string, { mode, list }: TypingRecord): Variant | null {
  const [, , plain, amount, id = ''] = KEY.exec(key) ?? []
  if (!Number(amount)) return null
  return {
    ...{ mode, amount: Number(amount), ...(plain && { ignoreAccents: true }) },
    ...(list ? { list: { id, name: list } } : { language: languageAt(key) }),
  }
}

/** A language's streak of days takes both. */
export function dailyVariants(language: string | undefined): [strict: Variant, plain: Variant] {
  return [
    { ...DAILY, language },
    { ...DAILY, language, ignoreAccents: true },
  ]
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
  // Version 3 has keys with a language, which an earlier Parlour would take for English.
  version: 3,
  schema: RecordSchema,
  merge,
}
