import { exceedsBytes } from '../../../engine/text'
import { fileText, startsWith } from './fileText'
import { MAX_FILE_BYTES, MAX_TEXT_CHARACTERS } from './limits'
import { attempt, refusalOf, refused, Warnings, type Finding, type Refused } from './report'
import { shorten, tidy } from './tidy'

/** A text, or the cells of a sheet. */
export type Content = string | string[][]

export type Reading<Value> =
  { readonly ok: true; readonly value: Value; readonly warnings: Finding[] } | Refused

/** A browser's `File` is one. */
export type SomeFile = Pick<File, 'name' | 'size' | 'arrayBuffer'>

const TOO_LARGE = refused({ code: 'file-too-large' })
const LINE_END = /\r{1,2}\n|[\r\u0085\u2028\u2029]/g
/** What editors and chats leave: a second byte-order mark, or a code fence. */
const STRAY_MARKS = /\ufeff|^```[\w ]*$/gm

/**
 * The ways into one kind of thing. A file's name says nothing of its form, and only names it.
 * What nothing names gets an empty name, for the caller to fill in the user's language.
 */
export class Reader<Value extends { name: string }> {
  constructor(
    /** It throws a `FileRefusal`, and may give an empty name. */
    private readonly parse: (content: Content, warnings: Warnings) => Value,
  ) {}

  /** A file over the limit is refused unread. Rejects only if the file itself cannot be read. */
  async file(file: SomeFile, encoding?: string): Promise<Reading<Value>> {
    const bytes = file.size > MAX_FILE_BYTES ? null : new Uint8Array(await file.arrayBuffer())
    if (!bytes || bytes.length > MAX_FILE_BYTES) return TOO_LARGE
    if (!startsWith(bytes, 'PK\x03\x04')) return this.encoded(bytes, file.name, encoding)
    const warnings = new Warnings()
    const cells = (await import('./workbook')).readSheet(bytes, warnings)
    return cells.then((rows) => this.read(rows, file.name, warnings), refusalOf)
  }

  encoded(bytes: Uint8Array, fileName = '', encoding?: string): Reading<Value> {
    const text = fileText(bytes, encoding)
    return typeof text === 'string' ? this.read(text, fileName) : text
  }

  text(text: string): Reading<Value> {
    return exceedsBytes(text, MAX_FILE_BYTES) ? TOO_LARGE : this.read(text, '')
  }

  private read(content: Content, fileName: string, warnings = new Warnings()): Reading<Value> {
    const plain = (text: string): string => text.replace(LINE_END, '\n').replace(STRAY_MARKS, '')
    const given = typeof content === 'string' ? plain(content).replaceAll('\x1a', '') : content
    return attempt(() => {
      const read = this.parse(given, warnings)
      const name = tidy(read.name) || tidy(fileName.replace(/\.\w{1,8}$/, ''))
      const value = { ...read, name: shorten(name, MAX_TEXT_CHARACTERS) }
      return { ok: true, value, warnings: warnings.list() }
    })
  }
}
