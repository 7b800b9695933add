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
