import { decodeText } from '../../../engine/decode'
import { refused, type Note, type Refused } from './report'

/** Files that people mistake for a table or a list, by their first bytes. */
const OTHER_KINDS: readonly [starts: string[], note: Note][] = [
  [['\xd0\xcf\x11\xe0'], { code: 'file-is-xls' }],
  [['%PDF-'], { code: 'file-is-pdf' }],
  [['{\\rtf'], { code: 'file-is-rtf' }],
  [['\xff\xfe\0\0', '\0\0\xfe\xff'], { code: 'file-is-utf32' }],
  [['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a'], { code: 'file-is-picture' }],
]

export function startsWith(bytes: Uint8Array, start: string): boolean {
  return [...start].every((sign, at) => bytes[at] === sign.charCodeAt(0))
}

/** The text in a file, or why it has none. */
export function fileText(bytes: Uint8Array, named?: string): string | Refused {
  const other = OTHER_KINDS.find(([starts]) => starts.some((start) => startsWith(bytes, start)))
  if (other) return refused(other[1])

  const { text, encoding, hasMark } = decodeText(bytes, named)
  if (text !== null && !text.includes('\0')) return text
  if (hasMark) return refused({ code: 'file-damaged', encoding })
  // Zero bytes are usual both in UTF-16 and in files that are not text.
  const note = bytes.includes(0)
    ? { code: 'file-not-text', encoding }
    : { code: 'file-other-encoding', encoding }
  return { ...refused(note), needsEncoding: true }
}
