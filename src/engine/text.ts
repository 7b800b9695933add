const encoder = new TextEncoder()

/** The size of a text in UTF-8. */
export function byteLength(text: string): number {
  return encoder.encode(text).length
}

/** Counts the bytes only when the length alone cannot tell. */
export function exceedsBytes(text: string, limit: number): boolean {
  return text.length > limit || (text.length * 3 > limit && byteLength(text) > limit)
}

let segmenter: Intl.Segmenter | undefined

/** A text's characters as a reader counts them. Firefox before 125 can count only code points. */
export function characters(text: string): string[] {
  if (!('Segmenter' in Intl)) return [...text]
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), (part) => part.segment)
}

/** No writing piles this many marks on one letter, and sorting a pile takes its length squared. */
const PILE_OF_MARKS = /[\p{M}\uff9e\uff9f]{65}/u

export function hasPileOfMarks(text: string): boolean {
  return PILE_OF_MARKS.test(text)
}

/** Unicode's normal form, in a time that is safe for any text. A pile of marks is left as it is. */
export function normalised(text: string, form: 'NFC' | 'NFD' | 'NFKC' | 'NFKD' = 'NFC'): string {
  return hasPileOfMarks(text) ? text : text.normalize(form)
}

/** White space, and the signs that draw as a gap without being it, such as Braille's blank. */
const GAPS = /[\s\u2800\u3164\uffa0\u{1d159}]+/gu
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffc]/gu

/** Makes each run of gaps one plain space. */
export function singleSpaced(text: string): string {
  return text.replace(GAPS, ' ')
}

/** Only what leaves ink. */
export function visiblePart(text: string): string {
  return text.replace(GAPS, '').replace(INVISIBLE, '')
}
