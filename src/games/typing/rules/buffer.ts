import type { Board } from './shapes'
import { countKey, uncountKey } from './statistics'

/** Longer than any word or sentence. It keeps a key that is held down from growing the state. */
const MAX_BUFFER_LENGTH = 200

/** The buffer before a caret that has `back` characters after it, and those characters. */
export function aroundCaret({ buffer }: Board, back: number): [before: string, after: string] {
  const after = back === 0 ? '' : [...buffer].slice(-back).join('')
  return [buffer.slice(0, buffer.length - after.length), after]
}

export function insert(
  board: Board,
  character: string,
  right: boolean,
  at: number,
  back = 0,
): Board {
  const fits = board.buffer.length < MAX_BUFFER_LENGTH
  const buffer = fits ? aroundCaret(board, back).join(character) : board.buffer
  return { ...board, buffer, tally: countKey(board.tally, right ? 'letter' : 'error', at) }
}

export function deleteBack(board: Board, at: number, back = 0): Board {
  const [before, after] = aroundCaret(board, back)
  if (before === '') return board
  const buffer = withoutLast(before) + after
  return { ...board, buffer, tally: countKey(board.tally, 'deletion', at) }
}

/** `right` is how the character before the caret was counted. */
export function retract(board: Board, right: boolean, back = 0): Board {
  const [before, after] = aroundCaret(board, back)
  if (before === '') return board
  return { ...board, buffer: withoutLast(before) + after, tally: uncountKey(board.tally, right) }
}

function withoutLast(text: string): string {
  return [...text].slice(0, -1).join('')
}
