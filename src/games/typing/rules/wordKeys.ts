import { deleteBack, insert, retract } from './buffer'
import { BACKSPACE, characterOf, ENTER, letterOf, RETRACT, type Key } from './keys'
import { isWord, starts } from './matching'
import type { Mode } from './modes/mode'
import type { Board, Course } from './shapes'
import { countKey } from './statistics'

const REFILL_BELOW_WORDS = 10
export const REFILL_WORDS = 20

type Traits = Pick<Mode, 'inOrder' | 'refills'>

/** The indexes of the words that can be typed now. */
export function openWords(mode: Traits, board: Board): readonly number[] {
  return mode.inOrder ? board.left.slice(0, 1) : board.left
}

export function isSubmit(key: Key): boolean {
  return key === ENTER || key === ' '
}

/** Brings on the course's next words, up to `wanted` in all, and stops at one that is on the board. */
export function dealOn(course: Course, board: Board, wanted: number): Board {
  const left = [...board.left]
  let { dealt } = board
  const isShown = (word: string | undefined): boolean =>
    left.some((at) => course.words[at] === word)
  while (dealt < Math.min(wanted, course.words.length) && !isShown(course.words[dealt]))
    left.push(dealt++)
  return dealt === board.dealt ? board : { ...board, dealt, left }
}

/** The board once the buffer has been taken for the word at that index, rightly or not. */
export function takeWord(board: Board, index: number, right: boolean, at: number): Board {
  const tally = {
    ...countKey(board.tally, right ? 'removal' : 'error', at),
    words: board.tally.words + (right ? 1 : 0),
    letters: board.tally.letters + (right ? board.buffer.length : 0),
  }
  const left = board.left.filter((other) => other !== index)
  return { ...board, left, buffer: '', tally, removalAt: at }
}

/** The keys of every mode in which words are removed. */
export function wordKeys(traits: Traits): Traits & Pick<Mode, 'press'> {
  function press(course: Course, board: Board, key: Key, at: number): Board {
    const startsAWord = (typed: string): boolean =>
      openWords(traits, board).some((index) => starts(course, course.words[index], typed))
    if (key === BACKSPACE) return deleteBack(board, at)
    if (key === RETRACT) return retract(board, startsAWord(board.buffer))
    if (isSubmit(key)) return submit(traits, course, board, at)
    const letter = course.marks ? characterOf(key) : letterOf(key)
    if (letter === null || letter === ' ') return board
    return insert(board, letter, startsAWord(board.buffer + letter), at)
  }
  return { ...traits, press }
}

function submit(traits: Traits, course: Course, board: Board, at: number): Board {
  if (board.buffer === '') return board
  const taken = openWords(traits, board).find((index) =>
    isWord(course, course.words[index], board.buffer),
  )
  if (taken === undefined) return { ...board, tally: countKey(board.tally, 'error', at) }

  const next = takeWord(board, taken, true, at)
  const refill = next.left.length < REFILL_BELOW_WORDS ? REFILL_WORDS : 0
  return dealOn(course, next, traits.refills ? board.dealt + refill : Infinity)
}
