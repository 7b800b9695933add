import { isFields } from '../../../../engine/patch'
import { checkFormat, parseJson } from '../../../kit/files/jsonSyntax'
import { isTooLong, MAX_TEXT_CHARACTERS } from '../../../kit/files/limits'
import { majority } from '../../../kit/files/majority'
import { FileRefusal, type Warnings } from '../../../kit/files/report'
import { tidy } from '../../../kit/files/tidy'
import { FILE_FORMAT, FILE_VERSION } from '../pack'
import { checkLineCount, type Draft, type Entry } from './draft'
import { fieldsOf, holdsLocation, readLocation, textOf } from './jsonLocation'

const NOT_A_PACK = { code: 'spyfall-read-not-pack' }

/** Reads Parlour's own file, the file of adrianocola's Spyfall app, or any list of locations. */
export function readJson(text: string, warnings: Warnings): Draft {
  const file = parseJson(text, warnings)
  if (!isFields(file)) return { entries: readList(file, warnings) }

  const fields = fieldsOf(file)
  const custom = fields.get('customlocations')
  if (custom !== undefined && !fields.has('format')) return { entries: readList(custom, warnings) }

  checkFormat(fields.get('format'), fields.get('version'), FILE_FORMAT, FILE_VERSION)
  const locations = fields.get('locations')
  if (locations !== undefined)
    return { name: packName(fields), entries: readList(locations, warnings) }
  if (fields.has('name') && fields.has('roles')) return { entries: readList([file], warnings) }
  warnings.add({ code: 'spyfall-read-keys' })
  return { entries: readList(file, warnings) }
}

function packName(fields: ReadonlyMap<string, unknown>): string | undefined {
  const name = tidy(textOf(fields.get('name') ?? fields.get('title')) ?? '')
  if (isTooLong(name))
    throw new FileRefusal({ code: 'spyfall-read-name-long', count: MAX_TEXT_CHARACTERS })
  return name
}

/** An array of locations, or an object that has them by id or by name. */
function readList(list: unknown, warnings: Warnings): Entry[] {
  if (list === null) return []
  if (typeof list !== 'object') throw new FileRefusal({ code: 'spyfall-read-not-list' })
  const items = Object.entries(list)
  checkLineCount(items.length)
  const isPack = Array.isArray(list) || majority(items, ([, value]) => holdsLocation(value))
  if (items.length > 0 && !isPack) throw new FileRefusal(NOT_A_PACK)
  return items.flatMap(([key, value], index) =>
    readLocation(
      value,
      Array.isArray(list) ? undefined : key,
      { kind: 'location', at: index + 1 },
      warnings,
    ),
  )
}
