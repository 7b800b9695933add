import { CHECK, type Key } from './keys'
import { MODES } from './modes/list'
import { withNotes } from './notes'
import type { Board, Course, End, Ending } from './shapes'
import { EMPTY_TALLY } from './statistics'
import { dealOn } from './wordKeys'

export const EMPTY_BOARD: Board = {
  ...{ dealt: 0, left: [], buffer: '', tally: EMPTY_TALLY, keyAt: 0, removalAt: 0, end: null },
  ...{ slips: [], notes: [], attempts: [] },
}

/** A sentence is on the board whole. So are the words from memory, of which only one is shown. */
export function newBoard(course: Course): Board {
  const opening = MODES[course.mode].opening(course.amount)
  if (opening !== 'sentence' && course.mode !== 'memory')
    return dealOn(course, EMPTY_BOARD, opening)
  return { ...EMPTY_BOARD, dealt: course.words.length, left: [...course.words.keys()] }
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
export function press(course: Course, board: Board, key: Key, keyTime: number, back = 0): Board {
  const at = Math.max(keyTime, board.keyAt)
  const checked = checkTime(course, board, at)
  if (checked.end || key === CHECK) return checked
  const next = MODES[course.mode].press(course, board, key, at, back)
  if (next === board) return board
  return {
    ...withNotes(course, board, next, key, at),
    keyAt: at,
    end: next.left.length === 0 ? { how: 'finished', at } : null,
  }
}

export function stopBoard(board: Board, how: Ending, at: number): Board {
  return board.end ? board : { ...board, end: { how, at: Math.max(at, board.keyAt) } }
}
