import { decodeText } from '../../../../engine/decode'
import type { Refused } from './report'

const SAVE_AS_CSV = 'Save or export it as CSV, and import that file.'
const SAVE_AS_UTF8 = 'Save it again as “CSV UTF-8”, or as UTF-8 text.'
const NOT_TEXT = 'This is not a text file. Parlour imports CSV, JSON and plain text.'
const SIGNATURE_BYTES = 8

/** Files that people mistake for a table, by their first bytes. */
const OTHER_KINDS: readonly { start: string; message: string }[] = [
  {
    start: 'PK\x03\x04',
    message: `This is an Excel or Numbers workbook, or another zipped file. ${SAVE_AS_CSV}`,
  },
  {
    start: '\xd0\xcf\x11\xe0',
    message: `This is an Excel workbook, or another Office file. ${SAVE_AS_CSV}`,
  },
  { start: '%PDF-', message: 'This is a PDF. Copy its text, and paste that instead.' },
  { start: '{\\rtf', message: 'This is rich text. Copy its text, and paste that instead.' },
  { start: '\xff\xfe\0\0', message: `This file is in UTF-32. ${SAVE_AS_UTF8}` },
  { start: '\0\0\xfe\xff', message: `This file is in UTF-32. ${SAVE_AS_UTF8}` },
  ...['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a'].map((start) => ({ start, message: NOT_TEXT })),
]

/** The text in a file, or why it has none. */
export function fileText(bytes: Uint8Array, named?: string): string | Refused {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES))
  const other = OTHER_KINDS.find((kind) => start.startsWith(kind.start))
  if (other) return { ok: false, message: other.message }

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
