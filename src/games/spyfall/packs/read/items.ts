import { unescapeFormula } from '../../../../engine/csv'
import { majority } from '../../../kit/files/majority'
import { readMarker, stripMarker } from '../../../kit/files/marker'
import { FileRefusal, type Place, type Warnings } from '../../../kit/files/report'
import { COMMAS } from '../../../kit/files/signs'
import { MAX_ROLES } from '../pack'
import { DASH, readLine } from './line'
import { depthOf, type Item } from './outline'
import { isRoleList, splitRoles } from './roleList'

const COLON = /[:：]/
const ENDS_IN_COLON = /[:：]\s*$/
const ENDS_IN_COMMA = RegExp(String.raw`[${COMMAS}]\s*$`)
const BOLD_NAME = /^([^\p{L}*]*(?:\* )?)\*\*([^*]+)\*\*/u
const TIGHT_BULLET = /^(\s*[-*])(?=[^\s*])/

export interface Line {
  readonly where: Place
  readonly number: number
  readonly text: string
}

/** An item for each line, except the lines that only add roles to the one above. */
export function readItems(lines: readonly Line[], warnings: Warnings): Item[] {
  const tight = lines.length > 1 && lines.every(({ text }) => TIGHT_BULLET.test(text))
  const dashed = majority(lines, ({ text }) => DASH.test(stripMarker(text)))
  const inBlocks = lines.filter(({ text }) => ENDS_IN_COLON.test(text)).length > 1
  const items: Item[] = []
  for (const [at, { where, text: typed }] of lines.entries()) {
    const text = unescapeFormula(tight ? typed.replace(TIGHT_BULLET, '$1 ') : typed).replace(
      BOLD_NAME,
      '$1$2',
    )
    const [bare, depth, above] = [stripMarker(text), depthOf(text), items.at(-1)]
    const isWrapped =
      !COLON.test(bare) && above?.roles.length && ENDS_IN_COMMA.test(lines[at - 1]?.text ?? '')
    if (isWrapped || (above && /^roles?\s*\d*[:：]/i.test(bare))) {
      throw new FileRefusal({ code: 'spyfall-read-same-line' }, where)
    }
    const follows =
      above?.open === true &&
      // Past the limit it is refused anyway, so a long list need not be gathered.
      above.roles.length <= MAX_ROLES &&
      !COLON.test(bare) &&
      depth >= Math.max(above.depth, 0) &&
      ((inBlocks && depth === above.depth) || (above.roles.length === 0 && isRoleList(bare)))
    if (follows) {
      above.roles = above.roles.concat(splitRoles(bare, where, warnings))
      warnings.add({ code: 'spyfall-read-above' }, where)
    } else {
      const open = ENDS_IN_COLON.test(bare) || readMarker(text.trim()).level > 0
      items.push({ ...readLine(text, where, warnings, dashed), depth, open })
    }
  }
  return items
}
