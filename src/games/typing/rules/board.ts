import { CHECK, type Key } from './keys'
import { MODES } from './modes/list'
import type { Board, Course, End, Ending } from './shapes'
import { EMPTY_TALLY } from './statistics'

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
export function press(course: Course, board: Board, key: Key, keyTime: number, back = 0): Board {
  const at = Math.max(keyTime, board.keyAt)
  const checked = checkTime(course, board, at)
  if (checked.end || key === CHECK) return checked
  const next = MODES[course.mode].press(course, board, key, at, back)
  if (next === board) return board
  return { ...next, keyAt: at, end: next.left.length === 0 ? { how: 'finished', at } : null }
}

export function stopBoard(board: Board, how: Ending, at: number): Board {
  return board.end ? board : { ...board, end: { how, at: Math.max(at, board.keyAt) } }
}
