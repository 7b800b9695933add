import { normalised } from '../../../engine/text'

/** Latin and Greek letters that may carry a mark, and ё. Every Cyrillic keyboard has a key for й. */
const MARKED = /[\u00c0-\u024f\u0386-\u03ce\u1e00-\u1effЁё]/g

/** It starts with the letters that Unicode does not take apart, and learns the rest. */
const plainLetters = new Map(
  ['łl', 'ŁL', 'øo', 'ØO', 'đd', 'ĐD', 'ıi'].map((pair) => [pair.charAt(0), pair.charAt(1)]),
)

function plainLetter(letter: string): string {
  let plain = plainLetters.get(letter)
  if (!plain) plainLetters.set(letter, (plain = normalised(letter, 'NFD').charAt(0)))
  return plain
}

/** Letter for letter, so the text keeps its length. */
export function withoutAccents(text: string): string {
  return text.replace(MARKED, plainLetter)
}

const SPELT_OUT: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', ẞ: 'SS', œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE' },
  ...{ '¿': '', '¡': '' },
}

/** Where accents are ignored, a sign that is no single plain letter is written out or left out. */
export function speltOut(text: string): string {
  return text.replace(/[ßẞœŒæÆ¿¡]/g, (sign) => SPELT_OUT[sign] ?? sign)
}

const HELD_KEYS: Readonly<Record<string, string>> = { й: 'и', ъ: 'ь', '¿': '?', '¡': '!' }

/** The key that is held down to get this character. */
export function baseKeyOf(character: string): string {
  const small = character.toLowerCase()
  return HELD_KEYS[small] ?? withoutAccents(speltOut(small)).charAt(0)
}
