import { FILE_FORMAT, FILE_VERSION, isTooLong, MAX_TEXT_CHARACTERS } from '../pack'
import { tidy } from '../tidy'
import { fieldsOf, isRecord, readLocation, textOf } from './jsonLocation'
import { parseJson } from './jsonSyntax'
import { PackRefusal } from './report'
import type { Draft, Entry, Warnings } from './report'
import { checkLineCount } from './size'

/** Reads Parlour's own file, the file of adrianocola's Spyfall app, or any list of locations. */
export function readJson(text: string, warnings: Warnings): Draft {
  const value = parseJson(text, warnings)
  const [only] = Array.isArray(value) && value.length === 1 ? value : []
  const file: unknown = isRecord(only) && fieldsOf(only).has('locations') ? only : value
  if (!isRecord(file)) return { entries: readList(file, warnings) }

  const fields = fieldsOf(file)
  const custom = fields.get('customlocations')
  if (custom !== undefined && !fields.has('format')) return { entries: readList(custom, warnings) }

  checkFormat(fields)
  const locations = fields.get('locations')
  if (locations !== undefined)
    return { name: packName(fields), entries: readList(locations, warnings) }
  if (fields.has('name') && fields.has('roles')) return { entries: readList([file], warnings) }
  if (Object.values(file).every((roles) => Array.isArray(roles) || isRecord(roles))) {
    warnings.add('The JSON has no “locations”, so each of its keys was read as one.')
    return { entries: readList(file, warnings) }
  }
  throw new PackRefusal('This JSON has no locations: it needs a “locations” list.')
}

function checkFormat(fields: ReadonlyMap<string, unknown>): void {
  const format = tidy(textOf(fields.get('format')) ?? FILE_FORMAT).toLowerCase()
  if (format === 'parlour-backup') {
    throw new PackRefusal('This is a backup, not a pack. Restore it from Settings.')
  }
  const version = Number.parseFloat(textOf(fields.get('version')) ?? '')
  if (format === FILE_FORMAT && version > FILE_VERSION) {
    throw new PackRefusal('This pack is from a newer Parlour. Update the app, and import it again.')
  }
}

function packName(fields: ReadonlyMap<string, unknown>): string | undefined {
  const name = tidy(textOf(fields.get('name') ?? fields.get('title')) ?? '')
  if (isTooLong(name)) {
    throw new PackRefusal(`The pack’s name is longer than ${MAX_TEXT_CHARACTERS} characters.`)
  }
  return name
}

/** An array of locations, or an object that has them by id or by name. */
function readList(list: unknown, warnings: Warnings): Entry[] {
  if (list === null) return []
  if (typeof list !== 'object') {
    throw new PackRefusal('The locations in this JSON are not a list.')
  }
  const items = Object.entries(list)
  checkLineCount(items.length)
  return items.flatMap(([key, value], index) =>
    readLocation(value, Array.isArray(list) ? undefined : key, `location ${index + 1}`, warnings),
  )
}
