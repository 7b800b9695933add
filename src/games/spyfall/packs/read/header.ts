import { majority } from '../../../kit/files/majority'
import { MAX_COLUMNS } from './draft'
import { headingOf, isRoleHeading, type Heading } from './headings'
import type { Row } from './rows'

/** How many rows of titles and remarks may come before a header. */
const MAX_ROWS_ABOVE = 20

export interface Header {
  /** Its place among the rows. */
  readonly index: number
  readonly headings: readonly (Heading | undefined)[]
  /** It names the location's column and one more, so it cannot be a location itself. */
  readonly certain: boolean
}

export function findHeader(rows: readonly Row[]): Header | undefined {
  const firstWide = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1)
  const top = rows
    .slice(0, MAX_ROWS_ABOVE)
    .map(({ cells }, index) => asHeader(cells.slice(0, MAX_COLUMNS), index, index <= firstWide))
  const certain = top.find((header) => header?.certain)
  if (certain) return secondHeaderRow(certain, top[certain.index + 1]) ?? certain
  return top[firstWide] ?? headerWithOnlyRoles(rows, firstWide)
}

/** Many headings are names too, as in "Pub, Local, Author", so one such word does not make a row a header. */
function asHeader(cells: readonly string[], index: number, isFirst: boolean): Header | undefined {
  const headings = cells.map(headingOf)
  const at = headings.findIndex((heading) => heading === 'location' || heading === 'name')
  if (at < 0) return undefined
  const isPlain = cells.some((cell) => /^locations?\b\D*$/i.test(cell))
  const hasRoles = headings.some(isRoleHeading)
  const leads = cells.slice(0, at).every((cell, column) => !cell || headings[column])
  const isHeader = isFirst
    ? isPlain || hasRoles || leads
    : isPlain ||
      headings.includes('numbered') ||
      (hasRoles && leads && headings.includes('location'))
  return isHeader ? { index, headings, certain: headings.filter(Boolean).length > 1 } : undefined
}

/** Under "Location, Roles" there may be a second row of headings, which numbers the roles. */
function secondHeaderRow(upper: Header, lower: Header | undefined): Header | undefined {
  if (upper.headings.includes('numbered') || !lower?.headings.includes('numbered')) return undefined
  return lower.headings.includes('location') ? lower : undefined
}

/** "Where we are, Roles", or "Lugha, Jukumu 1, Jukumu 2" in a language that is not listed. */
function headerWithOnlyRoles(rows: readonly Row[], index: number): Header | undefined {
  const cells = rows[index]?.cells.slice(0, MAX_COLUMNS) ?? []
  const next = rows[index + 1]?.cells ?? []
  const isWidest = rows.every(
    (row) => row.cells.findLastIndex(Boolean) <= cells.findLastIndex(Boolean),
  )
  const counted = isWidest ? countedColumns(cells) : []
  const headings = cells.map((cell, column) =>
    counted.includes(column) ? 'numbered' : headingOf(cell),
  )
  const roles = headings.flatMap((heading, column) => (isRoleHeading(heading) ? [column] : []))
  const unknown = cells.filter((cell, column) => cell !== '' && headings[column] === undefined)
  // Roles may really be called "Guard 1" and "Guard 2", and then the next row's look alike.
  const repeats = majority(roles, (column) => {
    const below = next[column] ?? ''
    return /\d$/.test(below) || isRoleHeading(headingOf(below))
  })
  const isHeader = roles.length > 0 && unknown.length <= 1 && !repeats
  return isHeader ? { index, headings, certain: false } : undefined
}

/** The columns that count up from 1 after one word, if there are several. */
function countedColumns(cells: readonly string[]): number[] {
  const stem = cells.find((cell) => /(^|\D)1$/.test(cell))?.slice(0, -1)
  const columns: number[] = []
  cells.forEach((cell, column) => {
    if (stem && cell === `${stem}${columns.length + 1}`) columns.push(column)
  })
  return columns.length > 1 ? columns : []
}
