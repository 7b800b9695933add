import { decodeText } from '../../../engine/decode'
import type { Refused } from './report'

const SAVE_AS_UTF8 = 'Save it again as “CSV UTF-8”, or as UTF-8 text.'
const PASTE_IT = 'Copy its text, and paste that instead.'

/** Files that people mistake for a table or a list, by their first bytes. */
const OTHER_KINDS: readonly [starts: string[], message: string][] = [
  [
    ['\xd0\xcf\x11\xe0'],
    'This is an old .xls workbook, or an Office file with a password. Save it as .xlsx or CSV, and import that.',
  ],
  [['%PDF-'], `This is a PDF. ${PASTE_IT}`],
  [['{\\rtf'], `This is rich text. ${PASTE_IT}`],
  [['\xff\xfe\0\0', '\0\0\xfe\xff'], `This file is in UTF-32. ${SAVE_AS_UTF8}`],
  [['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a'], 'This is a picture, not a text file.'],
]

export function startsWith(bytes: Uint8Array, start: string): boolean {
  return [...start].every((sign, at) => bytes[at] === sign.charCodeAt(0))
}

/** The text in a file, or why it has none. */
export function fileText(bytes: Uint8Array, named?: string): string | Refused {
  const other = OTHER_KINDS.find(([starts]) => starts.some((start) => startsWith(bytes, start)))
  if (other) return { ok: false, message: other[1] }

  const { text, encoding, hasMark } = decodeText(bytes, named)
  if (text !== null && !text.includes('\0')) return text
  if (hasMark) {
    const message = `This file is damaged or cut short: it is not valid ${encoding} text. ${SAVE_AS_UTF8}`
    return { ok: false, message }
  }
  // Zero bytes are usual both in UTF-16 and in files that are not text.
  const message = bytes.includes(0)
    ? `This is not a text file, or its text encoding is not ${encoding}.`
    : `This file’s text encoding is not ${encoding}.`
  return { ok: false, message, needsEncoding: true }
}
