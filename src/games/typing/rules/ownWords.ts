import { distinct } from '../../kit/files/tidy'
import { LIMITS, type WordList } from '../lists/list'
import { characterOf } from './keys'

const EDGE_MARKS = /^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu

/** A text's words as the keys give them, so that each can be typed. */
export function typedWords(text: string): string[] {
  const typed = [...text].map((sign) => characterOf(sign) ?? '').join('')
  return typed.split(' ').filter(Boolean)
}

/** A word of a sentence, without the punctuation round it. */
export function bare(word: string): string {
  return word.replace(EDGE_MARKS, '')
}

const known = new WeakMap<WordList, string[]>()

/** Each once. A list of sentences gives the words in them. */
export function wordsOf(list: WordList): string[] {
  let words = known.get(list)
  if (!words) {
    const all = list.entries.flatMap(typedWords)
    words = distinct(list.kind === 'words' ? all : all.map(bare))
    words = words.filter(({ length }) => length > 0 && length <= LIMITS.words.longest)
    known.set(list, words)
  }
  return words
}
