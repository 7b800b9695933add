const BULLET = String.raw`[-*+–—>]\s+|[•◦▪▫‣⁃·●○■□☐☑☒✓\uf0b7](?!\ufe0f)\s*`
const NUMBER = String.raw`\(?\d{1,3}[.)）．、](?:\s+|(?=\p{L}))|#\d{1,3}[.:]?\s+|\d{1,3}\s+[-–]\s+|\d{1,3}(?::\s+|：\s*(?!\d))(?=.*[:：])|[a-z]\)\s+`
const CHECKBOX = String.raw`\[[ xX]?\]\s+`
const MARKER = new RegExp(
  String.raw`^(?:(?<heading>#{1,6})\s+)?(?:(?<bullet>${BULLET})|(?<number>${NUMBER}))?(?<box>${CHECKBOX})?`,
  'u',
)

export interface Marker {
  readonly kind: 'none' | 'number' | 'bullet'
  /** Of a Markdown heading, or 0. */
  readonly level: number
  readonly rest: string
}

/** Separates a trimmed line from its bullet, number, checkbox or heading marks. */
export function readMarker(line: string): Marker {
  const match = MARKER.exec(line)
  const { heading = '', bullet, number, box } = match?.groups ?? {}
  const kind = number ? 'number' : (bullet ?? box) ? 'bullet' : 'none'
  return { kind, level: heading.length, rest: line.slice(match?.[0].length) }
}

export function stripMarker(line: string): string {
  return readMarker(line.trim()).rest
}
