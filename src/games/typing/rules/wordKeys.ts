import { deleteBack, insert, retract } from './buffer'
import { BACKSPACE, ENTER, letterOf, RETRACT, type Key } from './keys'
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

/** The keys of every mode in which words are removed. */
export function wordKeys(traits: Traits): Traits & Pick<Mode, 'press'> {
  function press(course: Course, board: Board, key: Key, at: number): Board {
    const startsAWord = (typed: string): boolean =>
      openWords(traits, board).some((index) => course.words[index]?.startsWith(typed))
    if (key === BACKSPACE) return deleteBack(board, at)
    if (key === RETRACT) return retract(board, startsAWord(board.buffer))
    if (key === ENTER || key === ' ') return submit(traits, course, board, at)
    const letter = letterOf(key)
    if (letter === null) return board
    return insert(board, letter, startsAWord(board.buffer + letter), at)
  }
  return { ...traits, press }
}

function submit(traits: Traits, course: Course, board: Board, at: number): Board {
  if (board.buffer === '') return board
  const taken = openWords(traits, board).find((index) => course.words[index] === board.buffer)
  if (taken === undefined) return { ...board, tally: countKey(board.tally, 'error', at) }

  const left = board.left.filter((index) => index !== taken)
  const refill = traits.refills && left.length < REFILL_BELOW_WORDS ? REFILL_WORDS : 0
  const dealt = Math.min(board.dealt + refill, Math.max(board.dealt, course.words.length))
  for (let index = board.dealt; index < dealt; index++) left.push(index)
  const tally = {
    ...countKey(board.tally, 'removal', at),
    words: board.tally.words + 1,
    letters: board.tally.letters + board.buffer.length,
  }
  return { ...board, dealt, left, buffer: '', tally, removalAt: at }
}
