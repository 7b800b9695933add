import type { Tally } from './shapes'

/** What a key did. Only a `letter` is valid, and only it and a `removal` are correct. */
export type Effect = 'letter' | 'removal' | 'deletion' | 'error'

export interface Rates {
  readonly lettersPerSecond: number
  readonly wordsPerSecond: number
  readonly wordsPerMinute: number
}

export const EMPTY_TALLY: Tally = {
  total: 0,
  valid: 0,
  correct: 0,
  words: 0,
  letters: 0,
  hits: [],
  errors: [],
}

export const KEYS_PER_WORD = 5
/** A run can go on for ever, so its chart of speed stops here. */
export const CHARTED_SECONDS = 600
const RATES_FROM_MS = 100

export function countKey(tally: Tally, effect: Effect, atMs: number): Tally {
  const correct = effect === 'letter' || effect === 'removal'
  return {
    ...tally,
    total: tally.total + 1,
    valid: tally.valid + (effect === 'letter' ? 1 : 0),
    correct: tally.correct + (correct ? 1 : 0),
    hits: correct ? countInSecond(tally.hits, atMs) : tally.hits,
    errors: effect === 'error' ? countInSecond(tally.errors, atMs) : tally.errors,
  }
}

/** Undoes `countKey` for a letter, right or wrong, if there is such a key to undo. */
export function uncountKey(tally: Tally, right: boolean): Tally {
  const { total, valid, correct, hits, errors } = tally
  if ((right ? valid : total - correct) === 0) return tally
  if (!right) return { ...tally, total: total - 1, errors: withoutLatest(errors) }
  return {
    ...tally,
    total: total - 1,
    valid: valid - 1,
    correct: correct - 1,
    hits: withoutLatest(hits),
  }
}

function withoutLatest(counts: readonly number[]): readonly number[] {
  const latest = counts.map((count) => count > 0).lastIndexOf(true)
  return counts.map((count, second) => (second === latest ? count - 1 : count))
}

export function accuracy(tally: Pick<Tally, 'correct' | 'total'>): number {
  return tally.total === 0 ? 0 : tally.correct / tally.total
}

export function rates(tally: Pick<Tally, 'words' | 'letters'>, elapsedMs: number): Rates {
  const perSecond = (count: number): number =>
    elapsedMs < RATES_FROM_MS ? 0 : (count * 1000) / elapsedMs
  return {
    lettersPerSecond: perSecond(tally.letters),
    wordsPerSecond: perSecond(tally.words),
    wordsPerMinute: (perSecond(tally.letters + tally.words) * 60) / KEYS_PER_WORD,
  }
}

function countInSecond(counts: readonly number[], atMs: number): readonly number[] {
  const second = Math.floor(atMs / 1000)
  if (second >= CHARTED_SECONDS) return counts
  const next = [...counts]
  while (next.length <= second) next.push(0)
  next[second] = (next[second] ?? 0) + 1
  return next
}
