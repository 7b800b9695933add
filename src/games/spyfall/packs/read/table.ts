import { unescapeFormula } from '../../../../engine/csv'
import { majority } from '../../../kit/files/majority'
import { stripMarker } from '../../../kit/files/marker'
import { excerpt, FileRefusal, type Warnings } from '../../../kit/files/report'
import { nameKey, tidy } from '../../../kit/files/tidy'
import { chooseLayout, readColumns, type Column, type Layout } from './columns'
import type { Draft, Entry } from './draft'
import { findHeader } from './header'
import { headingOf, isRoleHeading } from './headings'
import { isRoleList, splitRoles } from './roleList'
import { filledRows, type Row } from './rows'
import { readLines } from './text'
import { isTitle, takeTitle, warnOfMissingRoles } from './title'

/** Reads a table with a location or a role in each row. */
export function readTable(all: readonly Row[], warnings: Warnings): Draft {
  const rows = transposeIfSideways(all, warnings)
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? [at] : []))))
  if (used.size <= 1) {
    const lines = rows.map(({ where, number, cells }) => ({ where, number, text: cells.join('') }))
    return readLines(lines, warnings)
  }

  const header = findHeader(rows)
  const [only, ...more] = rows
  if (only && more.length === 0 && !header && !/[:：]/.test(only.cells.join())) {
    warnings.add({ code: 'spyfall-read-one-line' })
    const names = only.cells.filter(Boolean).map((cell) => unescapeFormula(stripMarker(cell)))
    return { entries: names.map((name) => ({ where: only.where, name, roles: [] })) }
  }
  const start = header?.index ?? titleRows(rows)
  const labels = header ? (rows[start]?.cells ?? []) : []
  const above = rows.slice(0, start).map(({ where, cells }) => ({
    where,
    text: cells.filter(Boolean).join(' '),
  }))
  const title = takeTitle(above, warnings)
  const body = rows.slice(header ? start + 1 : start).filter((row) => isData(row, labels, warnings))
  if (body.length === 0) return { entries: [] }
  if (header && !header.certain) warnings.add({ code: 'spyfall-read-header' }, rows[start]?.where)

  const layout = chooseLayout(readColumns(body, labels, header?.headings ?? []), warnings)
  const draft = readBody(body, layout, warnings)
  warnOfMissingRoles(draft, warnings)
  return { ...draft, name: layout.pack ? unescapeFormula(layout.pack.values[0] ?? '') : title }
}

/** Swaps the rows and columns of a table that has its headings down the first column. */
function transposeIfSideways(rows: readonly Row[], warnings: Warnings): readonly Row[] {
  const [first, ...rest] = rows
  const isRole = (cell = ''): boolean => isRoleHeading(headingOf(cell))
  const sideways =
    first !== undefined &&
    headingOf(first.cells[0] ?? '') === 'location' &&
    first.cells.length > 1 &&
    !first.cells.some(isRole) &&
    isRole(rest.at(-1)?.cells[0]) &&
    majority(rest, ({ cells }) => isRole(cells[0]))
  if (!sideways) return rows
  const columns: string[][] = []
  rows.forEach(({ cells }, row) => cells.forEach((cell, at) => ((columns[at] ??= [])[row] = cell)))
  warnings.add({ code: 'spyfall-read-sideways' })
  return filledRows(columns, 'column')
}

/** How many rows at the top of a table with no header are its title. */
function titleRows(rows: readonly Row[]): number {
  const isWide = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1
  const count = rows.findIndex(isWide)
  const [first, last, next] = [rows[0], rows[count - 1], rows[count]]
  if (!first || !last || !next) return 0
  const setApart = next.number > last.number + 1 && rows.slice(count).every(isWide)
  return setApart || isTitle(first.cells.join(''), true) ? count : 0
}

function isData({ cells, where }: Row, labels: readonly string[], warnings: Warnings): boolean {
  const [first = ''] = cells
  const comment = cells.length === 1 && /^(?:# |\/\/)/.test(first)
  const headerAgain = labels.length > 0 && labels.every((label, at) => label === (cells[at] ?? ''))
  if (comment) warnings.add({ code: 'spyfall-read-comment', text: excerpt(first) }, where)
  if (headerAgain) warnings.add({ code: 'spyfall-read-header-again' }, where)
  return !comment && !headerAgain
}

function readBody(body: readonly Row[], layout: Layout, warnings: Warnings): Draft {
  const { location, icon } = layout
  const cell = ({ cells }: Row, column?: Column): string => cells[column?.index ?? -1] ?? ''
  const listed =
    location.heading === undefined && location.values.every((v) => stripMarker(v) !== v)
  const split = holdsLists(body, layout, warnings)
  const rows = body.map((row) => ({
    where: row.where,
    name: unescapeFormula(listed ? stripMarker(cell(row, location)) : cell(row, location)),
    icon: cell(row, icon),
    roles: layout.roles
      .map((column) => unescapeFormula(cell(row, column)))
      .flatMap((text) => (split ? splitRoles(text, row.where, warnings) : text))
      .filter((role) => tidy(role) !== ''),
  }))

  const noLocation = location.heading
    ? { code: 'spyfall-read-orphans' }
    : { code: 'spyfall-read-orphans-unheaded' }
  const repeats = rows.every(({ roles }) => roles.length <= 1)
  const entries: Entry[] = []
  for (const row of rows) {
    const above = entries.findLast(({ name }) => tidy(name) !== '')
    if (tidy(row.name) !== '' || row.roles.length === 0) entries.push(row)
    else if (repeats && above) entries.push({ ...row, name: above.name })
    else throw new FileRefusal(noLocation, row.where)
  }
  return { entries, repeats }
}

/** Whether a comma in a role's cell separates two roles, or belongs to one. */
function holdsLists(body: readonly Row[], layout: Layout, warnings: Warnings): boolean {
  const { location, roles } = layout
  const [only, ...others] = roles.filter(({ values }) => values.length > 0)
  if (!only || only.heading === 'numbered' || !only.values.some(isRoleList)) return false
  if (others.length > 0) return only.heading === 'roles' && majority(only.values, isRoleList)

  const blanks = body.some(({ cells }) => cells[only.index] && !cells[location.index])
  const repeats = new Set(location.values.map(nameKey)).size < location.values.length
  const roleInEachRow = blanks || (repeats && only.heading !== 'roles')
  const split = !roleInEachRow || majority(only.values, isRoleList)
  if (!split) warnings.add({ code: 'spyfall-read-unsplit' })
  else if (only.heading === 'role') warnings.add({ code: 'spyfall-read-split' })
  return split
}
