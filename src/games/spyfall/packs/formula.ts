/** Apostrophes already there are escaped too, so that undoing it is exact. */
const FORMULA = /^'*[=+\-@＝＋－＠]/

/** A spreadsheet shows a cell that starts with an apostrophe, and does not run it. */
export function escapeFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}
