import { unescapeFormula } from '../../../../engine/csv'
import { isIcon } from '../icon'
import { MAX_ROLES } from '../pack'
import { tidy } from '../tidy'
import { headingOf, isRoleHeading } from './headings'
import type { Heading } from './headings'
import { DASH, readLine } from './line'
import { readMarker, stripMarker } from './marker'
import { majority } from './majority'
import { depthOf } from './outline'
import type { Item } from './outline'
import { quoted } from './report'
import type { Warnings } from './report'
import { isRoleList, splitRoles } from './roleList'

const LABELLED = /^([^:：]{1,30})[:：](.*)$/
const ENDS_IN_COLON = /[:：]\s*$/
const BOLD = /\*\*([^*]+)\*\*/
const TIGHT_BULLET = /^(\s*[-*])(?=[^\s*])/

export interface Line {
  readonly where: string
  readonly number: number
  readonly text: string
}

/** Removes bold and bullet marks that the whole list uses. On one line alone, they are part of a name. */
export function stripListStyle(lines: readonly Line[], warnings: Warnings): Line[] {
  const tight = lines.length > 1 && lines.every(({ text }) => TIGHT_BULLET.test(text))
  const isBold = ({ text }: Line): boolean =>
    /^\S*\s?\*\*/.test(stripMarker(text)) && BOLD.test(text)
  const bold = lines.filter(isBold).length > 1
  if (bold) warnings.add('The ** marks that make names bold were left out.')
  return lines.map((line) => {
    const spaced = tight ? line.text.replace(TIGHT_BULLET, '$1 ') : line.text
    return {
      ...line,
      text: unescapeFormula(bold && isBold(line) ? spaced.replace(BOLD, '$1') : spaced),
    }
  })
}

/** An item for each line, except the lines that only add roles to the one above. */
export function readItems(lines: readonly Line[], warnings: Warnings): Item[] {
  const dashed = majority(lines, ({ text }) => DASH.test(stripMarker(text)))
  const inBlocks = lines.filter(({ text }) => ENDS_IN_COLON.test(text)).length > 1
  const inRecords = lines.some(({ text }) => isRoleHeading(labelOf(stripMarker(text)).heading))
  const items: Item[] = []
  let previous = ''
  for (const { where, text } of lines) {
    const bare = stripMarker(text)
    const { heading, value } = labelOf(bare)
    const depth = depthOf(text)
    const last = items.at(-1)
    // Past the limit it is refused anyway, so a long list need not be gathered.
    const above = last && last.roles.length <= MAX_ROLES ? last : undefined
    const wraps = previous.endsWith(',') && above?.roles.length !== 0 && !/[:：]/.test(bare)
    const follows =
      above?.open === true &&
      !/[:：]/.test(bare) &&
      depth >= Math.max(above.depth, 0) &&
      ((inBlocks && depth === above.depth) || (above.roles.length === 0 && isRoleList(bare)))

    if (bare.startsWith('//')) {
      warnings.add(`The comment ${quoted(bare)} was left out.`, where)
    } else if (above && heading === 'icon' && isIcon(tidy(value))) {
      above.icon = value
    } else if (
      above &&
      (heading === 'numbered' || (isRoleHeading(heading) && above.roles.length === 0))
    ) {
      above.roles = above.roles.concat(splitRoles(value, where, warnings))
      above.open = value.trim() === ''
    } else if (above && (wraps || follows)) {
      above.roles = above.roles.concat(splitRoles(bare, where, warnings))
      warnings.add('It was read as roles of the location above.', where)
    } else {
      const labelled = inRecords && (heading === 'location' || heading === 'name')
      const line = labelled && value.trim() !== '' ? value : text
      const open = ENDS_IN_COLON.test(bare) || readMarker(text.trim()).level > 0
      items.push({ ...readLine(line, where, warnings, dashed), depth, open })
    }
    previous = bare
  }
  return items
}

/** Some lists label their lines: "Location: Inn", then "Roles: Cook, Maid". */
function labelOf(line: string): { heading?: Heading; value: string } {
  const [, label, value = ''] = LABELLED.exec(line) ?? []
  return { heading: label === undefined ? undefined : headingOf(label), value }
}
