import { normalised, singleSpaced, visiblePart } from '../../../engine/text'

/** Controls, zero-width spaces, soft hyphens, and the marks that would reverse nearby text. */
const UNWANTED = /[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu
const LONE_SURROGATE = /\p{Surrogate}/gu

/** Most text has none of these, and skips the slow way. */
const NEEDS_MENDING =
  /[^\S ]| {2}|[\p{Cc}\p{Cf}\p{Surrogate}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u

/** One trimmed line in NFC, with every kind of space a plain one. */
export function tidy(text: string): string {
  if (!NEEDS_MENDING.test(text)) return normalised(text.trim())
  const mended = text
    .replace(/[\t\n\v\f\r\u0085]/g, ' ')
    .replace(LONE_SURROGATE, '\ufffd')
    .replace(UNWANTED, '')
  return visiblePart(mended) === '' ? '' : normalised(singleSpaced(mended).trim())
}

/** The same for two tidy names that differ only in case. */
export function nameKey(name: string): string {
  return normalised(name.toLowerCase().toUpperCase().toLowerCase())
}

/** Keeps the first spelling of each name. */
export function distinct(names: readonly string[]): string[] {
  const seen = new Set<string>()
  return names.filter((name) => seen.size < seen.add(nameKey(name)).size)
}

export function shorten(text: string, characters: number): string {
  const start = [...text.slice(0, characters * 2 + 1)]
  return start.length > characters ? `${start.slice(0, characters - 1).join('')}…` : text
}
