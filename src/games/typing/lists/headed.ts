import Papa from 'papaparse'
import { unescapeFormula } from '../../../engine/csv'
import { quoted, type Warnings } from '../../kit/files/report'
import type { Line } from './entries'
import type { Kind } from './list'

const DELIMITERS = ['\t', ';', ',']
const MAX_ROWS_ABOVE = 10
const HEADING = /^(?:words?|sentences?):?$/i
/** A title or a remark, and no word of the list. */
const REMARK = /\S\s+\S|:/

type Rows = readonly (readonly string[])[]

/** Beside other cells a heading has a capital, since "word" may be one of the words. */
function findHeading(rows: Rows): { row: number; column: number } | undefined {
  for (const [row, raw] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const cells = raw.map((cell) => cell.trim())
    const filled = cells.filter(Boolean)
    const column = cells.findIndex(
      (cell) => HEADING.test(cell) && (filled.length === 1 || /^[WS]/.test(cell)),
    )
    if (column >= 0 && rows.slice(row + 1).some((below) => below[column])) return { row, column }
    if (filled.length > 0 && !REMARK.test(filled[0] ?? '')) return undefined
  }
  return undefined
}

/** The rows of a text that is a table with such a heading. */
export function headedTable(text: string): Rows | undefined {
  const parse = (delimiter: string, preview = 0): Rows =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview }).data
  const widthBy = (delimiter: string): number => {
    const top = parse(delimiter, 2 * MAX_ROWS_ABOVE)
    return top[findHeading(top)?.row ?? -1]?.length ?? 0
  }
  const widths = DELIMITERS.map(widthBy)
  const delimiter = DELIMITERS[widths.indexOf(Math.max(1, ...widths))]
  return delimiter ? parse(delimiter) : undefined
}

/** The column that is headed "Word" or "Sentence", if there is one. The rest is left out. */
export function headedColumn(
  rows: Rows,
  warnings: Warnings,
): { kind: Kind; lines: Line[] } | undefined {
  const heading = findHeading(rows)
  if (!heading) return undefined
  const { row, column } = heading
  const label = rows[row]?.[column]?.trim() ?? ''
  const lines = rows.flatMap((cells, at) => {
    const [where, text] = [`row ${at + 1}`, unescapeFormula(cells[column]?.trim() ?? '')]
    const isLost =
      at !== row && cells.some((cell, other) => cell.trim() && (at < row || other !== column))
    if (isLost) warnings.add(`Only what is under ${quoted(label)} was read.`, where)
    return at > row && text ? { where, text } : []
  })
  warnings.add(`${quoted(label)} was read as a heading.`, `row ${row + 1}`)
  return { kind: /^w/i.test(label) ? 'words' : 'sentences', lines }
}
