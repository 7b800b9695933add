import type { Dictionaries } from '../../../src/games/typing/rules/settings'

function pool(length: number, count: number): string[] {
  const letter = (value: number) => String.fromCharCode(97 + (Math.floor(value) % 26))
  return Array.from({ length: count }, (_, index) =>
    (letter(index) + letter(index / 26)).padEnd(length, 'o'),
  )
}

/** Made-up words of 3, 5 and 9 letters, none of which starts with "zz". */
export function dictionariesOf(short: number, medium: number, long: number): Dictionaries {
  return {
    short: pool(3, short),
    medium: pool(5, medium),
    long: pool(9, long),
    sentences: ['It\'s a well-fed "cat", Mum.'],
  }
}

export const DICTIONARIES = dictionariesOf(180, 300, 120)
