import Papa from 'papaparse'
import { PackRefusal } from './report'
import { checkLineCount } from './size'

/** In order of trust: a tab is hardly ever part of a cell, and a comma often is. */
export const DELIMITERS = ['\t', ';', ',', '|'] as const
export type Delimiter = (typeof DELIMITERS)[number]

const PEEKED_ROWS = 60
const SEP_LINE = /^(\s*)"?sep=.*/i
const MARKDOWN_RULE = /^:?-{2,}:?$/

export interface Row {
  readonly where: string
  readonly number: number
  /** Trimmed, and otherwise as the file has them. */
  readonly cells: readonly string[]
}

/** A table's rows that hold anything, numbered as the file has them. */
export function readRows(text: string, delimiter: string): Row[] {
  const { data, errors } = parse(text, delimiter, 0)
  const broken = errors.find((error) => error.type === 'Quotes')
  if (broken) {
    throw new PackRefusal(
      'A quotation mark opens a cell and does not close it. Close or remove it.',
      `row ${(broken.row ?? 0) + 1}`,
    )
  }
  return filled(data, delimiter)
}

/** The first rows, however broken, to judge a delimiter by. */
export function peekRows(text: string, delimiter: string): Row[] {
  return filled(parse(text, delimiter, PEEKED_ROWS).data, delimiter)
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

function filled(data: readonly string[][], delimiter: string): Row[] {
  const rows: Row[] = []
  data.forEach((raw, index) => {
    checkLineCount(rows.length)
    const cells = raw.map((cell) => cell.trim())
    const isEmpty = (cell: string): boolean =>
      cell === '' || (delimiter === '|' && MARKDOWN_RULE.test(cell))
    if (!cells.every(isEmpty)) rows.push({ where: `row ${index + 1}`, number: index + 1, cells })
  })
  return rows
}
