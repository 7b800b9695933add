import { shallowReactive, shallowRef, toRaw, type Ref } from 'vue'
import { withoutAccents } from '../../rules/accents'
import { starts } from '../../rules/matching'
import { MODES } from '../../rules/modes/list'
import type { Run } from '../echo'
import { fieldText } from './fieldText'

/** One word on the screen. Each is reactive by itself, so a key redraws only those that it changes. */
export interface Cell {
  text: string
  /** What has been typed over it. In a sentence this may be wrong, and includes the space after. */
  typed: string
  /** The wrong letters that follow what is typed, outside a sentence. */
  slip: string
  current: boolean
  done: boolean
}

export interface Cells {
  /** Changes only at a refill. */
  readonly list: Readonly<Ref<readonly Cell[]>>
  paint(run: Run): void
}

/** What was typed over a word, with the word's own letter wherever only the accent differs. */
function withAccentsOf(text: string, typed: string): string {
  return typed.replace(/./g, (letter, index: number) => {
    const wanted = text.charAt(index)
    return withoutAccents(letter) === withoutAccents(wanted) ? wanted : letter
  })
}

export function createCells(): Cells {
  const list = shallowRef<readonly Cell[]>([])
  let firstLeft = 0

  function paint(run: Run): void {
    const { course, board } = run
    if (list.value.length !== board.dealt) {
      const blank = (): Cell =>
        shallowReactive({ text: '', typed: '', slip: '', current: false, done: false })
      firstLeft = Math.min(firstLeft, list.value.length)
      list.value = Array.from({ length: board.dealt }, (_, index) => list.value[index] ?? blank())
    }
    const sentence = course.mode === 'sentence'
    const { inOrder } = MODES[course.mode]
    const first = board.left[0] ?? board.dealt
    const left = new Set(board.left)
    const right = sentence ? '' : board.buffer.slice(0, fieldText(run).right)
    const wrong = sentence ? '' : board.buffer.slice(right.length)
    let position = 0
    // Words that were gone at the last paint too are skipped, so a long run gets no slower.
    for (let index = sentence ? 0 : Math.min(first, firstLeft); index < board.dealt; index++) {
      const [cell, text] = [list.value[index], course.words[index]]
      if (!cell || text === undefined) continue
      const open = inOrder ? index === first : left.has(index)
      const matched = open && starts(course, text, right) ? text.slice(0, right.length) : ''
      const slip = matched || (inOrder && open) ? wrong : ''
      const over = sentence ? board.buffer.slice(position, position + text.length + 1) : matched
      const typed = sentence && course.ignoreAccents ? withAccentsOf(text, over) : over
      const [current, done] = [inOrder && open, !left.has(index)]
      // Compared first, since a write through the proxy costs even when it changes nothing.
      const shown = toRaw(cell)
      if (shown.text !== text) cell.text = text
      if (shown.typed !== typed) cell.typed = typed
      if (shown.slip !== slip) cell.slip = slip
      if (shown.current !== current) cell.current = current
      if (shown.done !== done) cell.done = done
      position += text.length + 1
    }
    firstLeft = first
  }

  return { list, paint }
}

/** The longest word that fits across the narrowest phone. */
const MAX_ON_A_LINE = 20

/** Latin or Cyrillic, in which each character takes one column. */
export function isPlain(text: string): boolean {
  return /^[ -~¡¿\u00c0-\u017f\u0400-\u045f]*$/.test(text)
}

/** Set outright, since text in parts measures a hair wider, and that could wrap a line anew. */
export function widthOf({ text }: Cell): { width: string } | undefined {
  return isPlain(text) && text.length <= MAX_ON_A_LINE ? { width: `${text.length}ch` } : undefined
}

export interface Stretch {
  readonly text: string
  readonly look: 'right' | 'wrong' | 'rest'
}

/** A word cut where its look changes, compared by position with what was typed over it. */
export function stretchesOf(text: string, typed: string): Stretch[] {
  const stretches: Stretch[] = []
  for (let index = 0; index < text.length; index++) {
    const look = index >= typed.length ? 'rest' : typed[index] === text[index] ? 'right' : 'wrong'
    const before = stretches.at(-1)?.look === look ? stretches.pop()?.text : ''
    stretches.push({ text: `${before}${text[index]}`, look })
  }
  return stretches
}
