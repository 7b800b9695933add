/** A key is one character, or one of the four below. */
export type Key = string

export const BACKSPACE: Key = '\b'
/** Takes back the last character as if it had never been typed, for a keyboard that replaces it. */
export const RETRACT: Key = '\u0018'
export const ENTER: Key = '\n'
/** No key at all, only a look at the clock. A phone sends it to report that its time ran out. */
export const CHECK: Key = ''

/** The key as a lower-case letter, or null if it is no letter. */
export function letterOf(key: Key): string | null {
  // A few capitals become two characters in lower case; the first is the letter.
  return /^\p{L}$/u.test(key) ? ([...key.toLowerCase()][0] ?? null) : null
}

/** The key as a character of a sentence, with typographer's marks made plain, or null. */
export function characterOf(key: Key): string | null {
  if (!/^\P{C}$/u.test(key)) return null
  return key
    .replace(/[‘’‚‛′ʼ‹›]/, "'")
    .replace(/[“”„‟″«»]/, '"')
    .replace(/[\p{Pd}−]/u, '-')
    .replace(/\s/, ' ')
}

export function sharedStart(one: string, other: string): number {
  let length = 0
  while (length < one.length && one[length] === other[length]) length++
  return length
}

/**
 * How much of what was typed is the start of a word, in either case. Each is compared with the
 * other's own case, since `I` goes with both `i` and `ı`, which are not one letter.
 */
export function matchedStart(word: string, typed: string): number {
  const isCaseOf = (one = '', other = ''): boolean =>
    one.toLowerCase()[0] === other || one.toUpperCase() === other
  let length = sharedStart(word, typed)
  while (length < Math.min(word.length, typed.length)) {
    const [one, other] = [word[length], typed[length]]
    if (one !== other && !isCaseOf(one, other) && !isCaseOf(other, one)) break
    length++
  }
  return length
}
