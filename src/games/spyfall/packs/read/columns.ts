import { isTooLong } from '../../../kit/files/limits'
import { majority } from '../../../kit/files/majority'
import { excerpt, FileRefusal, type Warnings } from '../../../kit/files/report'
import { nameKey, tidy } from '../../../kit/files/tidy'
import { isIcon } from '../icon'
import { MAX_COLUMNS } from './draft'
import { isRoleHeading, type Heading } from './headings'
import { isRoleList } from './roleList'
import type { Row } from './rows'

const NUMBER = /^#?\d+[.)]?$/
const TICK = /^(?:true|false|yes|no|x|[-*•✓✔])$/i
const MIN_SENTENCE_WORDS = 5

export interface Column {
  readonly index: number
  /** The header's cell, or nothing. */
  readonly label: string
  readonly heading: Heading | undefined
  /** Its cells below the header that hold anything. */
  readonly values: readonly string[]
  /** In some row it is filled though the cell before is not, which a run of roles would not be. */
  readonly detached: boolean
}

export interface Layout {
  readonly location: Column
  readonly icon?: Column
  readonly pack?: Column
  readonly roles: readonly Column[]
}

export function readColumns(
  body: readonly Row[],
  labels: readonly string[],
  headings: readonly (Heading | undefined)[],
): Column[] {
  const values = headings.map((): string[] => [])
  const detached = new Set<number>()
  for (const { cells, where } of body) {
    cells.forEach((cell, index) => {
      if (cell === '') return
      if (index >= MAX_COLUMNS)
        throw new FileRefusal(
          { code: 'spyfall-read-wide', count: MAX_COLUMNS, digits: String(MAX_COLUMNS) },
          where,
        )
      if (cells[index - 1] === '') detached.add(index)
      ;(values[index] ??= []).push(cell)
    })
  }
  return Array.from(values, (cells: string[] | undefined, index) => ({
    index,
    label: labels[index] ?? '',
    heading: headings[index],
    values: cells ?? [],
    detached: detached.has(index),
  })).filter((column) => column.values.length > 0 || column.heading !== undefined)
}

/** Goes by the headings, then by what the columns hold. Warns of each guess and each loss. */
export function chooseLayout(columns: readonly Column[], warnings: Warnings): Layout {
  const headed = (heading: Heading): Column | undefined =>
    columns.find((column) => column.heading === heading)
  const unknown = columns.filter(({ heading }) => heading === undefined)
  const icon = headed('icon') ?? unknown.find(holdsIcons)
  const open = unknown.filter((column) => column !== icon && !holdsNumbersOrTicks(column))
  const location = headed('location') ?? headed('name') ?? guessLocation(open, columns, warnings)
  const rest = open.filter((column) => column !== location)
  const roles = pickRoles(columns, rest, location, warnings)
  const pack = columns.find(
    ({ heading, values }) => heading === 'pack' && new Set(values).size === 1,
  )

  const used = new Set([location, icon, pack, ...roles])
  const lost = columns.filter((column) => !used.has(column) && column.values.length > 0)
  for (const column of lost)
    warnings.add({ code: 'spyfall-read-column-left', letter: letter(column), text: topOf(column) })
  return { location, icon, pack, roles }
}

function guessLocation(
  open: readonly Column[],
  columns: readonly Column[],
  warnings: Warnings,
): Column {
  const [first, second] = open
  const swapped = first && second && open.length === 2 && comesAfterRoles(second, first)
  const location = swapped ? second : (first ?? columns.find(({ heading }) => !heading))
  if (!location) throw new FileRefusal({ code: 'spyfall-read-no-column' })
  warnings.add({
    code: 'spyfall-read-column-guessed',
    letter: letter(location),
    text: topOf(location),
  })
  return location
}

/** Whether `before` holds the roles: it has lists, or `column` repeats a value over several rows. */
function comesAfterRoles(column: Column, before: Column): boolean {
  if (majority(before.values, isRoleList)) return !column.values.some(isRoleList)
  const kinds = ({ values }: Column): number => new Set(values.map(nameKey)).size
  return kinds(column) > 1 && kinds(column) * 2 <= kinds(before) && isGrouped(column)
}

function isGrouped({ values }: Column): boolean {
  const runs = values.filter((value, row) => value !== values[row - 1])
  return runs.length === new Set(values).size && runs.length < values.length
}

function pickRoles(
  columns: readonly Column[],
  open: readonly Column[],
  location: Column,
  warnings: Warnings,
): Column[] {
  const headed = columns.filter(({ heading }) => isRoleHeading(heading))
  const roles = [...headed]
  for (const column of open) {
    const before = columns[columns.indexOf(column) - 1]
    const continues =
      column.label === '' && !column.detached && before !== undefined && roles.includes(before)
    if ((headed.length > 0 && !continues) || holdsNotes(column, roles, location)) continue
    roles.push(column)
    warnings.add({ code: 'spyfall-read-roles-guessed' }, { kind: 'column', at: letter(column) })
  }
  return inOrder(roles)
}

/** "Role 2" comes after "Role 1", wherever it stands. */
function inOrder(roles: Column[]): Column[] {
  const number = ({ label }: Column): number => Number(/\d+/.exec(label)?.[0])
  const numbered = roles.every((column) => number(column) >= 0)
  return roles.sort((a, b) => (numbered ? number(a) - number(b) : a.index - b.index))
}

function holdsIcons({ values }: Column): boolean {
  return majority(values, (value) => isIcon(tidy(value)))
}

/** Row numbers, scores or ticks. */
function holdsNumbersOrTicks({ values }: Column): boolean {
  return values.every((value) => NUMBER.test(value) || TICK.test(value))
}

/** It comes after a column of whole lists, or reads like remarks where the rest read like names. */
function holdsNotes(column: Column, roles: readonly Column[], location: Column): boolean {
  const [only, ...others] = roles
  if (only && others.length === 0 && majority(only.values, isRoleList)) return true
  if (!only && majority(column.values, isRoleList)) return false
  const capitals = majority((only ?? location).values, (value) => /^\p{Lu}/u.test(value))
  // A single lower-case word may be a role, unless an empty cell separates it from the roles.
  const remark = column.detached ? /^\p{Ll}/u : /^\p{Ll}\S* /u
  const long = only !== undefined && majority(only.values, isSentence)
  return majority(
    column.values,
    (value) => (isSentence(value) && !long) || (capitals && !!only && remark.test(value)),
  )
}

function isSentence(value: string): boolean {
  // "Head of the Secret Service" is long, but has the capitals of a name.
  const isName = / \p{Lu}\S*$/u.test(value)
  const words = value.split(' ').length
  const closed = words > 1 && /[.!?]$/.test(value)
  return (
    closed ||
    (words >= MIN_SENTENCE_WORDS && !isName) ||
    (words > 1 && isTooLong(value)) ||
    /^https?:/.test(value)
  )
}

function topOf(column: Column): string {
  return excerpt(tidy(column.label || (column.values[0] ?? '')))
}

/** As a spreadsheet names it. */
function letter({ index }: Pick<Column, 'index'>): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : letter({ index: Math.floor(index / 26) - 1 }) + last
}
