import { readMarker } from '../../../kit/files/marker'
import type { Warnings } from '../../../kit/files/report'
import { COLONS, COMMAS } from '../../../kit/files/signs'
import { tidy } from '../../../kit/files/tidy'
import { checkLineCount, type Draft } from './draft'
import { headingOf, isNameHeading, isRoleHeading } from './headings'
import { readItems, type Line } from './items'
import { foldOutline } from './outline'
import { isTitle, takeTitle, TITLE_LABEL, warnOfMissingRoles } from './title'

/** A rule under a title, or between two parts. */
const RULE = /^[-=_*~]{3,}$/
const BETWEEN_HEADINGS = RegExp(`[${COLONS}${COMMAS}]`)

/** Reads a list: a location on each line, or with its roles on the lines under it. */
export function readText(text: string, warnings: Warnings): Draft {
  const lines: Line[] = []
  text.split('\n').forEach((line, index) => {
    if (line.trim() !== '')
      lines.push({ where: { kind: 'line', at: index + 1 }, number: index + 1, text: line })
    checkLineCount(lines.length)
  })
  return readLines(lines, warnings)
}

export function readLines(all: readonly Line[], warnings: Warnings): Draft {
  const lines = all.filter(({ text }) => tidy(text) !== '' && !RULE.test(text.trim()))
  const header = lines.slice(0, 3).findIndex(({ text }) => isHeader(text))
  const start = header >= 0 ? header : titleLines(lines)
  const body = lines.slice(header >= 0 ? header + 1 : start)

  const outline = foldOutline(readItems(body, warnings), warnings)
  const name = takeTitle([...lines.slice(0, start), ...outline.title], warnings)
  const draft = { name, entries: outline.entries }
  warnOfMissingRoles(draft, warnings)
  warnOfLayout(body, draft, warnings)
  return draft
}

/** "Locations", or "Location: roles". */
function isHeader(text: string): boolean {
  const [name = '', ...roles] = text.trim().split(BETWEEN_HEADINGS)
  const named =
    isNameHeading(name) || (!name.trim().includes(' ') && headingOf(name) === 'location')
  return named && roles.every((role) => role.trim() === '' || isRoleHeading(headingOf(role)))
}

/** How many lines at the top are a title: they say so, or stand apart from lines with roles. */
function titleLines(lines: readonly Line[]): number {
  const hasRoles = ({ text }: Line): boolean => /[:：]\s*\S/.test(text)
  const [first, second] = lines
  if (first && second && TITLE_LABEL.test(first.text)) return 1
  if (!first || !second || hasRoles(first) || readMarker(first.text.trim()).kind !== 'none')
    return 0
  // A Markdown heading may be a location with its roles under it, which the outline tells.
  if (first.text.startsWith('#')) return 0
  const count = lines.findIndex(hasRoles)
  const rest = count > 0 ? lines.slice(count) : []
  const [last, next, after] = [lines[count - 1], ...rest]
  const gap = (a?: Line, b?: Line): boolean => !!a && !!b && b.number > a.number + 1
  if (count <= 3 && after && gap(last, next) && !gap(next, after) && rest.every(hasRoles))
    return count
  return isTitle(first.text, count === 1 || gap(first, second)) ? 1 : 0
}

/** Lists that were read line by line, but may have been meant otherwise. */
function warnOfLayout(lines: readonly Line[], { entries }: Draft, warnings: Warnings): void {
  const withRoles = entries.filter(({ roles }) => roles.length > 0)
  if (withRoles.length * 2 <= entries.length) {
    for (const { where } of withRoles) warnings.add({ code: 'spyfall-read-odd-roles' }, where)
  }
  const gaps = lines.filter(
    ({ number }, at) => number > (lines[at - 1]?.number ?? number) + 1,
  ).length
  if (withRoles.length === 0 && gaps > 0 && gaps < lines.length - 1) {
    warnings.add({ code: 'spyfall-read-every-line' })
  }
}
