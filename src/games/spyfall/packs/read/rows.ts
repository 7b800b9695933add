import Papa from 'papaparse'
import { FileRefusal, type Place } from '../../../kit/files/report'
import { CELL_SEPARATORS } from '../../../kit/files/signs'
import { checkLineCount } from './draft'

/** In order of trust. */
export const DELIMITERS: readonly string[] = [...CELL_SEPARATORS, '|']

const PEEKED_ROWS = 60
const SEP_LINE = /^(\s*)"?sep=.*/i
const OPEN_QUOTE = { code: 'spyfall-read-open-quote' }
/** A cell with nothing in it, or with Markdown's rule under a header. */
const BLANK = /^(?::?-{2,}:?)?$/

export interface Row {
  readonly where: Place
  readonly number: number
  /** Trimmed, and otherwise as the file has them. */
  readonly cells: readonly string[]
}

/** A table's rows that hold anything, numbered as the file has them. */
export function readRows(text: string, delimiter: string): Row[] {
  const { data, errors } = parse(text, delimiter, 0)
  const broken = errors.find((error) => error.type === 'Quotes')
  if (broken) throw new FileRefusal(OPEN_QUOTE, { kind: 'row', at: (broken.row ?? 0) + 1 })
  return filledRows(data)
}

/** The first rows, however broken, to judge a delimiter by. */
export function peekRows(text: string, delimiter: string): Row[] {
  return filledRows(parse(text, delimiter, PEEKED_ROWS).data)
}

function parse(text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  const table = repairQuotes(text.replace(SEP_LINE, '$1'), delimiter)
  return Papa.parse<string[]>(table, { delimiter, newline: '\n', preview })
}

/** People type a space before a quoted cell, and cells like `"Big" Bob`. CSV allows neither. */
function repairQuotes(text: string, delimiter: string): string {
  const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`
  const whole = String.raw`("[^"]*(?:""[^"]*)*")[ \u00a0]*(?=${mark}|\n|$)`
  const partly = String.raw`("[^"\n${mark}]*"[^\n${mark}]+)`
  const cell = new RegExp(String.raw`(^|\n|${mark})[ \u00a0]*(?:${whole}|${partly})`, 'gu')
  return text.replace(
    cell,
    (_, before: string, quoted: string | undefined, loose: string) =>
      before + (quoted ?? `"${loose.replaceAll('"', '""')}"`),
  )
}

export function filledRows(data: readonly string[][], kind: Place['kind'] = 'row'): Row[] {
  const rows: Row[] = []
  data.forEach((raw, at) => {
    checkLineCount(rows.length)
    const cells = Array.from(raw, (cell: string | undefined) => cell?.trim() ?? '')
    if (cells.every((cell) => BLANK.test(cell))) return
    rows.push({ where: { kind, at: at + 1 }, number: at + 1, cells })
  })
  return rows
}
