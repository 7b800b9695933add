import { CHECK, type Key } from './keys'
import { MODES } from './modes/list'
import type { Variant } from './settings'
import { EMPTY_TALLY, type Tally } from './statistics'

/** What every board in a race is played on. All times here count from the start of the run. */
export interface Course extends Variant {
  /** Every word so far and many to come, or the words of the sentence. */
  readonly words: readonly string[]
  /** When a race stops waiting for the rest, once somebody has finished. */
  readonly closesAt: number | null
}

/** `cut` is a race that ended before this player did, and `quit` a player who left it. */
export const ENDINGS = ['finished', 'time-up', 'aborted', 'cut', 'quit'] as const
export type Ending = (typeof ENDINGS)[number]

export interface End {
  readonly how: Ending
  readonly at: number
}

export interface Board {
  /** How many of the course's words have come on, and the indexes of those that remain. */
  readonly dealt: number
  readonly left: readonly number[]
  readonly buffer: string
  readonly tally: Tally
  readonly keyAt: number
  readonly removalAt: number
  readonly end: End | null
}

export function newBoard(dealt: number): Board {
  const left = Array.from({ length: dealt }, (_, index) => index)
  return { dealt, left, buffer: '', tally: EMPTY_TALLY, keyAt: 0, removalAt: 0, end: null }
}

/** How and when the board will end if no key comes, or null if it would wait for ever. */
export function limitOf(course: Course, board: Board): End | null {
  if (board.end) return null
  const own = MODES[course.mode].limit?.(course.amount, board)
  return own ?? (course.closesAt === null ? null : { how: 'cut', at: course.closesAt })
}

export function checkTime(course: Course, board: Board, at: number): Board {
  const limit = limitOf(course, board)
  return limit && at >= limit.at ? { ...board, end: limit } : board
}

/** Checks the time, then applies the key. A key that counts for nothing gives the same board. */
export function press(course: Course, board: Board, key: Key, keyTime: number): Board {
  const at = Math.max(keyTime, board.keyAt)
  const checked = checkTime(course, board, at)
  if (checked.end || key === CHECK) return checked
  const next = MODES[course.mode].press(course, board, key, at)
  if (next === board) return board
  return { ...next, keyAt: at, end: next.left.length === 0 ? { how: 'finished', at } : null }
}

export function stopBoard(board: Board, how: Ending, at: number): Board {
  return board.end ? board : { ...board, end: { how, at: Math.max(at, board.keyAt) } }
}
