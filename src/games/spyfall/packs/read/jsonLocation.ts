import { isFields } from '../../../../engine/patch'
import { excerpt, FileRefusal, type Place, type Warnings } from '../../../kit/files/report'
import { tidy } from '../../../kit/files/tidy'
import type { Entry } from './draft'
import { headingOf, isRoleHeading, type Heading } from './headings'
import { isRoleList, splitRoles } from './roleList'

/** An object's fields, with `custom_locations`, `customLocations` and the like spelled one way. */
export function fieldsOf(record: Record<string, unknown>): Map<string, unknown> {
  const plain = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '')
  return new Map(Object.entries(record).map(([key, value]) => [plain(key), value]))
}

/** A number can be a name too: "1984". */
export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
}

/** One location, or none. `key` is what it stood under, if it came from an object. */
export function readLocation(
  value: unknown,
  key: string | undefined,
  where: Place,
  warnings: Warnings,
): Entry[] {
  if (isFields(value)) return readRecord(value, key, where, warnings)
  if (key !== undefined) return [{ where, name: key, roles: readRoles(value, where, warnings) }]
  const name = textOf(value ?? '')
  if (name === undefined) throw new FileRefusal({ code: 'spyfall-read-bad-name' }, where)
  return [{ where, name, roles: [] }]
}

/** Under a key, a single text or a group of unknown keys would be a translation or a setting. */
export function holdsLocation(value: unknown): boolean {
  if (typeof value === 'string') return isRoleList(value)
  return isFields(value) ? Object.keys(value).some((key) => headingOf(key)) : Array.isArray(value)
}

function readRecord(
  record: Record<string, unknown>,
  key: string | undefined,
  where: Place,
  warnings: Warnings,
): Entry[] {
  const fields = fieldsOf(record)
  if (fields.get('allspies') === true || fields.get('allspies') === 'true') {
    const name = textOf(fields.get('prevname') ?? fields.get('name')) ?? ''
    warnings.add({ code: 'spyfall-read-all-spies', name: excerpt(tidy(name)) }, where)
    return []
  }

  const headed = [...fields].map(([field, value]) => ({ field, value, heading: headingOf(field) }))
  const find = (heading: Heading): unknown => headed.find((one) => one.heading === heading)?.value
  const named = fields.get('name') ?? find('location') ?? find('name')
  const hasRoles = headed.some(({ heading }) => isRoleHeading(heading))
  const name = textOf(named ?? (hasRoles ? key : undefined) ?? '')
  if (name === undefined) throw new FileRefusal({ code: 'spyfall-read-bad-name' }, where)

  const place = (field: string): number => Number(/\d+/.exec(field)?.[0] ?? 0)
  const roles = headed
    .filter(
      ({ field, heading }) =>
        isRoleHeading(heading) &&
        (field === 'roles' || !fields.has('roles') || heading === 'numbered'),
    )
    .sort((a, b) => place(a.field) - place(b.field))
    .flatMap(({ heading, value }) =>
      readRoles(heading === 'roles' ? value : [value].flat(), where, warnings),
    )
  const missed =
    roles.length === 0 && headed.find(({ value, heading }) => !heading && Array.isArray(value))
  if (missed) warnings.add({ code: 'spyfall-read-other-list', name: excerpt(missed.field) }, where)

  // An icon that is not text gets the same warning as any other that is no emoji.
  return [{ where, name, icon: textOf(find('icon') ?? '') ?? '?', roles }]
}

function readRoles(value: unknown, where: Place, warnings: Warnings): string[] {
  if (typeof value === 'string') return splitRoles(value, where, warnings)
  const list: unknown[] = isFields(value) ? Object.values(value) : [value].flat()
  return list.map((role) => {
    const text = textOf(isFields(role) ? (role.name ?? role.role ?? role.title) : (role ?? ''))
    if (text === undefined) throw new FileRefusal({ code: 'spyfall-read-bad-role' }, where)
    return text
  })
}
