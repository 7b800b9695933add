import { normalised } from '../../../../engine/text'
import {
  BACKSPACE,
  characterOf,
  letterOf,
  matchedStart,
  RETRACT,
  sharedStart,
  type Key,
} from '../../rules/keys'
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
    const right = sharedStart(sentenceOf(course), board.buffer)
    const done = board.buffer.slice(0, right).lastIndexOf(' ') + 1
    return { text: board.buffer.slice(done), right: right - done }
  }
  if (course.mode === 'memory') return { text: board.buffer, right: board.buffer.length }
  const compare = course.marks ? matchedStart : sharedStart
  const shared = openWords(MODES[course.mode], board).map((index) =>
    compare(course.words[index] ?? '', board.buffer),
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
  /** The text after the caret. */
  readonly tail?: string
  /** `open` is a word that the keyboard may yet change, and `done` the moment that it lets go. */
  readonly composition?: 'open' | 'done'
}

/**
 * The keys that turn one value into the next. Android keyboards report no keys, and rewrite the
 * whole word as they compose it, so the value is all there is to go by.
 */
export function editBetween(before: string, after: string, how: Editing): Edit {
  const { exact, tail = '', composition } = how
  const keysOf = (text: string): Key[] => keysIn(text, exact || Boolean(how.marks))
  const [whole, now, rest] = [keysOf(before), keysOf(after), keysOf(tail)]
  const back = exact && whole.join('').endsWith(rest.join('')) ? rest.length : 0
  const [was, is] = [whole.slice(0, whole.length - back), now.slice(0, now.length - back)]
  let kept = 0
  while (kept < was.length && was[kept] === is[kept]) kept++
  const added = is.slice(kept)
  // What a keyboard swaps for something else was not the player's slip.
  const undo = composition && added.length > 0 && back === 0 ? RETRACT : BACKSPACE
  // A space would take the word out of the field, and the keyboard would then put it back.
  const space = composition === 'open' ? added.indexOf(' ') : -1
  const typed = space < 0 ? added : added.slice(0, space)
  return { keys: [...was.slice(kept).map(() => undo), ...typed], back }
}
