import { PackRefusal } from './report'
import type { Warnings } from './report'

const SAVE_AS_CSV = 'Save or export it as CSV, and import that file.'
const SAVE_AS_UTF8 = 'Save it again as “CSV UTF-8”, or as UTF-8 text.'
const SNIFFED_BYTES = 512

/** Files that people mistake for a table, by their first bytes. */
const NOT_TEXT: readonly { start: string; message: string }[] = [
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
]

/** Bytes to text, from UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array, warnings: Warnings): string {
  const start = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES))
  const other = NOT_TEXT.find((kind) => start.startsWith(kind.start))
  if (other) throw new PackRefusal(other.message)

  const text = strictly(unicodeForm(start), bytes) ?? fromWindows1252(bytes, start, warnings)
  if (text.includes('\0')) throw notText()
  return text
}

/** With no byte-order mark, UTF-16 shows in the zero half of each Latin letter or separator. */
function unicodeForm(start: string): string {
  if (start.startsWith('\xff\xfe')) return 'utf-16le'
  if (start.startsWith('\xfe\xff')) return 'utf-16be'
  const zeros = [...start].flatMap((byte, index) => (byte === '\0' ? [index % 2] : []))
  if (zeros.length * 4 < start.length) return 'utf-8'
  return zeros.filter(Boolean).length * 2 > zeros.length ? 'utf-16le' : 'utf-16be'
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

function fromWindows1252(bytes: Uint8Array, start: string, warnings: Warnings): string {
  if (unicodeForm(start) !== 'utf-8' || start.startsWith('\xef\xbb\xbf')) {
    throw new PackRefusal(
      `This file is damaged or cut short: it is not valid text. ${SAVE_AS_UTF8}`,
    )
  }
  if (bytes.includes(0)) throw notText()
  // Some versions of Node read this encoding as Latin-1, unless it is streamed.
  const text = new TextDecoder('windows-1252').decode(bytes, { stream: true })
  // No western word has such a run, but Cyrillic, Greek or Japanese in another encoding do.
  if (/[^\s -~]{4}/.test(text)) {
    throw new PackRefusal(`Parlour cannot tell this file’s text encoding. ${SAVE_AS_UTF8}`)
  }
  warnings.add(
    `The file was read as Windows-1252 text. Do accented letters look wrong? ${SAVE_AS_UTF8}`,
  )
  return text
}

function notText(): PackRefusal {
  return new PackRefusal('This is not a text file. Parlour imports CSV, JSON and plain text.')
}
