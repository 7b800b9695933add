// What a run shows of where the player is slow, and where they slip.
import { BACKSPACE, RETRACT, type Key } from './keys'
import { rightStart } from './matching'
import { sentenceOf } from './modes/sentence'
import { bare } from './ownWords'
import type { Board, Course } from './shapes'

const MAX_SLIPS_IN_A_WORD = 8
/** A run can go on for ever, and its notes stop here. */
const MAX_WORDS_NOTED = 1000
/** Stands for a slip that was no letter's fault: one too many, or no attempt. */
const NO_LETTER = ' '
const MAX_MISTYPED = 10
const MAX_SLOWEST = 3

const wrongKeys = ({ tally }: Board): number => tally.total - tally.correct

/** Which word a slip was meant for is known only once it is done, so until then the buffer is kept. */
function slipsAfter(before: Board, after: Board, key: Key): Board['slips'] {
  const { slips } = before
  if (key === RETRACT) return slips.filter((slip) => slip !== before.buffer)
  if (key === BACKSPACE || wrongKeys(after) === wrongKeys(before)) return slips
  const typed = after.buffer || before.buffer
  const goesOn = slips.some((slip) => typed.startsWith(slip))
  return goesOn || slips.length >= MAX_SLIPS_IN_A_WORD ? slips : [...slips, typed]
}

function missedIn(course: Course, index: number, slip: string): string {
  const text = course.mode === 'sentence' ? sentenceOf(course) : (course.words[index] ?? '')
  const [wanted] = text.slice(rightStart(course, text, slip))
  return (slip && wanted) || NO_LETTER
}

/** The board after a key, with its slip noted, or the word that it finished. */
export function withNotes(
  course: Course,
  before: Board,
  after: Board,
  key: Key,
  at: number,
): Board {
  const slips = slipsAfter(before, after, key)
  const done =
    after.left === before.left ? undefined : before.left.find((one) => !after.left.includes(one))
  if (done === undefined) return slips === after.slips ? after : { ...after, slips }
  const missed = slips.map((slip) => missedIn(course, done, slip)).join('')
  const note = { word: done, ms: at - before.removalAt, missed }
  const notes = before.notes.length < MAX_WORDS_NOTED ? [...before.notes, note] : before.notes
  return { ...after, slips: [], notes, removalAt: at }
}

/** How often each letter was wanted and another key was pressed. */
export function missedLetters({ notes }: Board): Record<string, number> {
  const counts: Record<string, number> = {}
  const letters = notes.flatMap(({ missed }) => missed.toLowerCase().match(/[\p{L}\p{M}]/gu) ?? [])
  for (const letter of letters) counts[letter] = (counts[letter] ?? 0) + 1
  return counts
}

/** Slow is for each key, and slower than the middle word of the run. No word is named twice. */
export function weakWords(
  course: Course,
  { notes }: Board,
): { mistyped: string[]; slowest: string[] } {
  const words = notes.flatMap(({ word, ms, missed }) => {
    const typed = course.words[word] ?? ''
    const text = course.mode === 'sentence' ? bare(typed) : typed
    return text ? { text, missed, pace: ms / (typed.length + 1) } : []
  })
  const namesOf = (some: typeof words): string[] => [...new Set(some.map(({ text }) => text))]
  const mistyped = namesOf(words.filter(({ missed }) => missed !== ''))
  words.sort((one, other) => other.pace - one.pace)
  const middle = words[Math.floor(words.length / 2)]?.pace ?? 0
  const slow = words.filter(({ text, pace }) => pace > middle && !mistyped.includes(text))
  return { mistyped: mistyped.slice(0, MAX_MISTYPED), slowest: namesOf(slow).slice(0, MAX_SLOWEST) }
}
