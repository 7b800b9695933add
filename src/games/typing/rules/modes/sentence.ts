import { aroundCaret, deleteBack, insert, retract } from '../buffer'
import { BACKSPACE, characterOf, RETRACT, type Key } from '../keys'
import { rightStart, starts } from '../matching'
import type { Board, Course } from '../shapes'
import type { Mode } from './mode'

export function sentenceOf(course: Pick<Course, 'words'>): string {
  return course.words.join(' ')
}

function press(course: Course, board: Board, key: Key, at: number, back: number): Board {
  const text = sentenceOf(course)
  const character = characterOf(key)
  const [before] = aroundCaret(board, back)
  let next = board
  if (key === BACKSPACE) next = deleteBack(board, at, back)
  else if (key === RETRACT) next = retract(board, starts(course, text, before), back)
  else if (character) {
    next = insert(board, character, starts(course, text, before + character), at, back)
  }
  return next === board ? board : countWords(course, next, text)
}

/** A word is done once the text is right up to the space after it, or to the end. */
function countWords(course: Course, board: Board, text: string): Board {
  const right = text.slice(0, rightStart(course, text, board.buffer))
  const words = right === text ? course.words.length : right.split(' ').length - 1
  if (words === board.tally.words) return board
  const letters = course.words.slice(0, words).join('').length
  const left = course.words.map((_, index) => index).slice(words)
  return { ...board, left, tally: { ...board.tally, words, letters } }
}

export const sentence: Mode = {
  opening: () => 'sentence',
  refills: false,
  inOrder: true,
  record: 'speed',
  press,
}
