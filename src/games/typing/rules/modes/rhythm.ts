import { wordKeys } from '../wordKeys'
import type { Mode } from './mode'

const OPENING_WORDS = 50
const WORDS_PER_LEVEL = 10
const LEVEL_STEP_MS = 100
const MIN_WORD_TIME_MS = 500

/** The first miss ends the run, so the streak is the number of words removed. */
export function levelOf(streak: number): number {
  return Math.floor(streak / WORDS_PER_LEVEL)
}

export function wordTimeMs(firstMs: number, streak: number): number {
  return Math.max(MIN_WORD_TIME_MS, firstMs - levelOf(streak) * LEVEL_STEP_MS)
}

export const rhythm: Mode = {
  ...wordKeys({ refills: true, inOrder: true }),
  opening: () => OPENING_WORDS,
  record: 'words',
  limit: (firstMs, board) => ({
    how: 'aborted',
    at: board.removalAt + wordTimeMs(firstMs, board.tally.words),
  }),
}
