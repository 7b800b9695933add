import { BACKSPACE, characterOf, letterOf, sharedStart, type Key } from '../../rules/keys'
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
  const shared = openWords(MODES[course.mode], board).map((index) =>
    sharedStart(board.buffer, course.words[index] ?? ''),
  )
  return { text: board.buffer, right: Math.max(0, ...shared) }
}

/** A field's value as the rules read it. `exact` keeps case and punctuation, for a sentence. */
export function keysIn(value: string, exact: boolean): Key[] {
  return [...value.normalize('NFC')].flatMap((sign) => {
    if (exact) return characterOf(sign) ?? []
    return /\s/.test(sign) ? ' ' : (letterOf(sign) ?? [])
  })
}

/**
 * The keys that turn one value into the next. Android keyboards report no keys, and rewrite the
 * whole word as they compose it, so the value is all there is to go by.
 */
export function keysBetween(before: string, after: string, exact: boolean): Key[] {
  const [was, is] = [keysIn(before, exact), keysIn(after, exact)]
  let kept = 0
  while (kept < was.length && was[kept] === is[kept]) kept++
  return [...was.slice(kept).map(() => BACKSPACE), ...is.slice(kept)]
}
