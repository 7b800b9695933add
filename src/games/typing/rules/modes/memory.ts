import type { Key } from '../keys'
import { isWord } from '../matching'
import type { Board, Course } from '../shapes'
import { isSubmit, takeWord, wordKeys } from '../wordKeys'
import type { Mode } from './mode'

export const SHOWN_MS = 2000

const keys = wordKeys({ refills: false, inOrder: true })

/**
 * The current word is still on show, so a phone takes no key. The host does not check this: keys
 * that were held up on their way all get one time, and would be lost.
 */
export function isOnShow({ mode }: Course, board: Board, at: number): boolean {
  return mode === 'memory' && at < board.removalAt + SHOWN_MS
}

function press(course: Course, board: Board, key: Key, at: number): Board {
  const [current] = board.left
  if (current === undefined || !isSubmit(key)) return keys.press(course, board, key, at, 0)
  const right = isWord(course, course.words[current], board.buffer)
  return { ...takeWord(board, current, right, at), attempts: [...board.attempts, board.buffer] }
}

export const memory: Mode = { ...keys, opening: (words) => words, record: 'words', press }
