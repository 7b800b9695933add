import { MAX_NAME_BYTES, MAX_NAME_CHARACTERS } from './limits'
import { characters, exceedsBytes, normalised, singleSpaced, visiblePart } from './text'

export type NameProblem = 'name-empty' | 'name-too-long'

/** Controls, and the marks that would reverse the text around a name. */
const UNWANTED = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

export function tidyName(name: string): string {
  return singleSpaced(normalised(name)).replace(UNWANTED, '').trim()
}

export function nameProblem(name: string): NameProblem | null {
  const tidy = tidyName(name)
  if (visiblePart(tidy) === '') return 'name-empty'
  return isTooLong(tidy) ? 'name-too-long' : null
}

/** Adds a number to a name that differs from a taken one only in case or spacing. */
export function distinctName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey))
  const tidy = tidyName(name)
  let result = tidy
  for (let count = 2; keys.has(nameKey(result)); count++) result = numbered(tidy, count)
  return result
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other)
}

/** One name, but for the number that tells two of them apart. */
export function areNamesakes(one: string, other: string): boolean {
  const bare = (name: string): string => name.replace(/ \d+$/, '')
  return isSameName(bare(one), other) || isSameName(one, bare(other))
}

function numbered(name: string, count: number): string {
  const kept = characters(name)
  while (isTooLong(`${kept.join('')} ${count}`)) kept.pop()
  return `${kept.join('').trimEnd()} ${count}`
}

function isTooLong(name: string): boolean {
  return exceedsBytes(name, MAX_NAME_BYTES) || characters(name).length > MAX_NAME_CHARACTERS
}

function nameKey(name: string): string {
  return visiblePart(normalised(name, 'NFKC').toUpperCase().toLowerCase())
}
