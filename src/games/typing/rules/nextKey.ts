import { BACKSPACE, type Key } from './keys'
import { starts } from './matching'
import { sentenceOf } from './modes/sentence'
import type { Board, Course } from './shapes'

/** The key that a faultless player, who takes the words in order, would press next. */
export function nextKey(course: Course, board: Board): Key {
  const wanted =
    course.mode === 'sentence' ? sentenceOf(course) : `${course.words[board.left[0] ?? 0]} `
  return starts(course, wanted, board.buffer) ? wanted.charAt(board.buffer.length) : BACKSPACE
}
