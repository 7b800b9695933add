import * as v from 'valibot'
import { unescapeFormula } from '../../../engine/csv'
import { checkFormat, looksLikeJson, parseJson } from '../../kit/files/jsonSyntax'
import { majority } from '../../kit/files/majority'
import { refuseOtherKinds } from '../../kit/files/otherKinds'
import { Reader, type Content } from '../../kit/files/reader'
import { FileRefusal, type Warnings } from '../../kit/files/report'
import { entriesOf, linesOf, partsOf, type Line } from './entries'
import { headedColumn, headedTable } from './headed'
import { FILE_FORMAT, FILE_VERSION, KINDS, whyUnplayable, type Kind, type WordList } from './list'

const SAMPLED_CHARACTERS = 100_000
const SEP_LINE = /^\s*"?sep=.*/i
const SENTENCE = /(?:\S \S.*[.!?…؟।]|\S[。！？])(?:["”“’)«」]|\s?»)?$/
/** A line of a CSV file that has one cell filled. */
const ONE_CELL = /^[,;\t]*("(?:[^"]|"")*")[,;\t]*$|^[,;\t]+|[,;\t]+$/g

const Texts = v.array(v.union([v.string(), v.pipe(v.number(), v.transform(String))]))
const FileSchema = v.object({
  format: v.optional(v.unknown()),
  version: v.optional(v.unknown()),
  name: v.nullish(v.string(), ''),
  kind: v.fallback(v.optional(v.picklist(KINDS)), undefined),
  entries: v.optional(v.unknown()),
})

interface Draft {
  readonly name: string
  readonly kind?: Kind
  readonly lines: Line[]
}

function readJson(text: string, warnings: Warnings): Draft {
  const json = parseJson(text, warnings)
  const file = v.safeParse(FileSchema, Array.isArray(json) ? { entries: json } : json)
  const { format, version, name = '', kind, entries } = file.success ? file.output : {}
  checkFormat(format, version, FILE_FORMAT, FILE_VERSION)
  const texts = v.safeParse(Texts, entries)
  if (!texts.success) throw new FileRefusal({ code: 'typing-list-not-list' })
  const lines = texts.output.map((text, at): Line => ({
    where: { kind: 'entry', at: at + 1 },
    text,
  }))
  return { name, kind, lines }
}

/** A spreadsheet pads a line with its separator, and quotes a cell that has one. */
function cellOf(line: string): string {
  const unquoted = (cell: string): string =>
    /[,;]|""/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell
  return unescapeFormula(
    line.trim().replace(ONE_CELL, (_, cell?: string) => (cell ? unquoted(cell) : '')),
  )
}

function readContent(content: Content, warnings: Warnings): Draft {
  const sample = typeof content === 'string' ? content.trim().slice(0, SAMPLED_CHARACTERS) : ''
  if (typeof content === 'string' && looksLikeJson(sample)) return readJson(content, warnings)
  refuseOtherKinds(sample)
  const text = typeof content === 'string' ? content.replace(SEP_LINE, '') : ''
  const rows = typeof content === 'string' ? headedTable(text) : content
  const headed = rows && headedColumn(rows, warnings)
  if (headed) return { name: '', ...headed }
  const lines = rows
    ? rows.map((cells, at): Line => ({
        where: { kind: 'row', at: at + 1 },
        text: cells.join(' ').trim(),
      }))
    : linesOf(text).map((line) => ({ ...line, text: cellOf(line.text) }))
  return { name: '', lines: lines.filter((line) => line.text !== '') }
}

/** Among lines of one word, one with several may be a title, or a name such as "New York". */
function warnOfPhrases(lines: readonly Line[], warnings: Warnings): void {
  const phrases = lines.filter(({ text }) => partsOf(text, 'words').length > 1)
  if (phrases.length * 2 >= lines.length) return
  for (const { where } of phrases) warnings.add({ code: 'typing-list-phrase' }, where)
}

/** `as` is the kind that the user has chosen. Otherwise lines that end as sentences do are sentences. */
export function listReader(as?: string): Reader<WordList> {
  return new Reader((content, warnings) => {
    const { name, lines, ...draft } = readContent(content, warnings)
    const looks = majority(lines, ({ text }) => SENTENCE.test(text.slice(-200)))
      ? 'sentences'
      : 'words'
    const kind = KINDS.find((one) => one === as) ?? draft.kind ?? looks
    if (kind === 'words') warnOfPhrases(lines, warnings)
    const { entries, fault } = entriesOf(lines, kind, warnings)
    if (fault) throw fault
    const why = whyUnplayable({ name, kind, entries })
    if (why)
      throw new FileRefusal({
        code: 'typing-list-too-few',
        kind,
        least: why.least,
        has: entries.length,
      })
    return { name, kind, entries }
  })
}
