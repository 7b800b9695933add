import { MAX_FILE_BYTES, MAX_TEXT_CHARACTERS } from '../pack'
import type { Pack } from '../pack'
import { shorten, tidy } from '../tidy'
import { exceedsBytes } from '../../../../engine/text'
import { assemble } from './assemble'
import { fileText } from './fileText'
import { detectForm } from './form'
import { readJson } from './json'
import { attempt, PackRefusal, Warnings } from './report'
import type { Draft, Refused } from './report'
import { readTable } from './table'
import { readText } from './text'

const UNNAMED = 'Imported pack'
const FENCE = /^```[\w ]*$/gm
/** What old editors and copying leave in a file: a second byte-order mark, an end-of-file mark. */
const STRAY_MARKS = ['\ufeff', '\x1a']

export type Reading =
  { readonly ok: true; readonly pack: Pack; readonly warnings: string[] } | Refused

/** A browser's `File` is one. */
export interface PackFile {
  readonly name: string
  readonly size: number
  arrayBuffer(): Promise<ArrayBuffer>
}

const TOO_LARGE: Refused = {
  ok: false,
  message: `This is too large for a pack: the limit is ${MAX_FILE_BYTES / 2 ** 20} MB.`,
}

/** A file over the limit is refused unread. Rejects only if the file itself cannot be read. */
export async function readPackFile(file: PackFile, encoding?: string): Promise<Reading> {
  if (file.size > MAX_FILE_BYTES) return TOO_LARGE
  return readPackBytes(new Uint8Array(await file.arrayBuffer()), file.name, encoding)
}

/** The file's name says nothing of the form. It only names a pack that has no name inside. */
export function readPackBytes(
  bytes: Uint8Array,
  fileName: string = '',
  encoding?: string,
): Reading {
  if (bytes.length > MAX_FILE_BYTES) return TOO_LARGE
  const text = fileText(bytes, encoding)
  return typeof text === 'string' ? attempt(() => read(text, fileName)) : text
}

export function readPackText(text: string): Reading {
  if (exceedsBytes(text, MAX_FILE_BYTES)) return TOO_LARGE
  return attempt(() => read(text, ''))
}

function read(raw: string, fileName: string): Reading {
  const warnings = new Warnings()
  const unmarked = STRAY_MARKS.reduce((text, mark) => text.replaceAll(mark, ''), raw)
  const draft = readForm(
    stripCodeFence(unmarked.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n'), warnings),
    warnings,
  )
  const locations = assemble(draft, warnings)
  if (locations.length === 0) throw new PackRefusal('There are no locations in this.')
  const stem = tidy(fileName.replace(/\.\w{1,8}$/, ''))
  const name = shorten(tidy(draft.name ?? '') || stem || UNNAMED, MAX_TEXT_CHARACTERS)
  return { ok: true, pack: { name, locations }, warnings: warnings.list() }
}

function readForm(text: string, warnings: Warnings): Draft {
  const form = detectForm(text)
  if (form.is === 'table') return readTable(text, form.delimiter, warnings)
  return form.is === 'json' ? readJson(text, warnings) : readText(text, warnings)
}

/** A list copied from a chat comes in a code block. Its lines keep their numbers. */
function stripCodeFence(text: string, warnings: Warnings): string {
  const [open, close] = text.matchAll(FENCE)
  if (!open || !close) return text
  const before = text.slice(0, open.index)
  if (tidy(before + text.slice(close.index + close[0].length)) !== '') {
    warnings.add('Only the first code block was read. The text round it was left out.')
  }
  return before.replace(/[^\n]+/g, '') + text.slice(open.index + open[0].length, close.index)
}
