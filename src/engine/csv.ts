import Papa from 'papaparse'

/** Without it, Excel reads a CSV file in the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff'
/** Apostrophes already there are escaped too, so that undoing it is exact. */
const FORMULA = /^'*[=+\-@＝＋－＠]/

/** A spreadsheet shows a cell that starts with an apostrophe, and does not run it. */
function escapeFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}

/** A file for a spreadsheet, in which text stays text. */
export function csvFile(rows: readonly (readonly (string | number)[])[]): string {
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? escapeFormula(cell) : cell)),
  )
  // A spreadsheet that splits at semicolons must not find a formula after one.
  const quotes = (cell: unknown): boolean => String(cell).includes(';')
  return `${BYTE_ORDER_MARK}${Papa.unparse(safe, { quotes })}\r\n`
}
