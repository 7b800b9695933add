import type { Board } from './shapes'
import { countKey } from './statistics'

/** Longer than any word or sentence. It keeps a key that is held down from growing the state. */
const MAX_BUFFER_LENGTH = 200

export function append(board: Board, character: string, right: boolean, at: number): Board {
  const buffer = board.buffer.length < MAX_BUFFER_LENGTH ? board.buffer + character : board.buffer
  return { ...board, buffer, tally: countKey(board.tally, right ? 'letter' : 'error', at) }
}

export function deleteLast(board: Board, at: number): Board {
  if (board.buffer === '') return board
  const buffer = [...board.buffer].slice(0, -1).join('')
  return { ...board, buffer, tally: countKey(board.tally, 'deletion', at) }
}
