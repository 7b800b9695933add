import { normalised } from '../../../../engine/text'
import { baseKeyOf, speltOut } from '../../rules/accents'
import { BACKSPACE, characterOf, letterOf, RETRACT, type Key } from '../../rules/keys'
import { rightStart } from '../../rules/matching'
import { MODES } from '../../rules/modes/list'
import { sentenceOf } from '../../rules/modes/sentence'
import { openWords } from '../../rules/wordKeys'
import type { Run } from '../echo'

/** What the field holds, and how much of that is right. */
export interface FieldText {
  readonly text: string
  readonly right: number
}

/** The buffer, or in a sentence the part of it after the last word that is done. */
export function fieldText({ course, board }: Run): FieldText {
  if (course.mode === 'sentence') {
    const right = rightStart(course, sentenceOf(course), board.buffer)
    const done = board.buffer.slice(0, right).lastIndexOf(' ') + 1
    return { text: board.buffer.slice(done), right: right - done }
  }
  if (course.mode === 'memory') return { text: board.buffer, right: board.buffer.length }
  const shared = openWords(MODES[course.mode], board).map((index) =>
    rightStart(course, course.words[index] ?? '', board.buffer),
  )
  return { text: board.buffer, right: Math.max(0, ...shared) }
}

/** A field's value as the rules read it. `exact` keeps case and punctuation, for a sentence or a list. */
export function keysIn(value: string, exact: boolean): Key[] {
  return [...normalised(value)].flatMap((sign) => {
    if (exact) return characterOf(sign) ?? []
    return /\s/.test(sign) ? ' ' : (letterOf(sign) ?? [])
  })
}

export interface Edit {
  readonly keys: Key[]
  /** How many characters follow the place where they were typed. */
  readonly back: number
}

export interface Editing {
  readonly exact: boolean
  /** As `exact`, but the caret stays at the end. */
  readonly marks?: boolean
  readonly ignoreAccents?: boolean
  /** The text after the caret. */
  readonly tail?: string
  /** `open` is a word that the keyboard may yet change, and `done` the moment that it lets go. */
  readonly composition?: 'open' | 'done'
}

/** What a dead key shows while it waits for its letter. */
const LONE_ACCENT = /[`^~¨¯´¸ˆˇ˘-˝]/

/** A long press, or an accent that comes after its letter, changes the letter that was typed. */
function isAccenting(removed: readonly Key[], [added = '', ...more]: readonly Key[]): boolean {
  if (removed.length !== 1 || added === '' || more.length > 0) return false
  return baseKeyOf(added) === baseKeyOf(removed.join(''))
}

/**
 * The keys that turn one value into the next. Android keyboards report no keys, and rewrite the
 * whole word as they compose it, so the value is all there is to go by.
 */
export function editBetween(before: string, after: string, how: Editing): Edit {
  const { exact, tail = '', composition } = how
  const keysOf = (text: string): Key[] =>
    keysIn(how.ignoreAccents ? speltOut(text) : text, exact || Boolean(how.marks))
  const [whole, now, rest] = [keysOf(before), keysOf(after), keysOf(tail)]
  const back = exact && whole.join('').endsWith(rest.join('')) ? rest.length : 0
  const [was, is] = [whole.slice(0, whole.length - back), now.slice(0, now.length - back)]
  let kept = 0
  while (kept < was.length && was[kept] === is[kept]) kept++
  const [removed, added] = [was.slice(kept), is.slice(kept)]
  if (composition === 'open' && LONE_ACCENT.test(added.at(-1) ?? '')) added.pop()
  // What a keyboard swaps for something else was not the player's slip.
  const isSwap = composition ? added.length > 0 : isAccenting(removed, added)
  const undo = isSwap ? RETRACT : BACKSPACE
  // A space would take the word out of the field, and the keyboard would then put it back.
  const space = composition === 'open' ? added.indexOf(' ') : -1
  const typed = space < 0 ? added : added.slice(0, space)
  return { keys: [...removed.map(() => undo), ...typed], back }
}
