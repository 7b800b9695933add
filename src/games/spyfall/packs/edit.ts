import { isTooLong } from '../../kit/files/limits'
import { textProblem, tooLong } from '../../kit/files/names'
import type { Note } from '../../kit/files/report'
import { distinct, nameKey, shorten, tidy } from '../../kit/files/tidy'
import { isIcon, splitIcon } from './icon'
import { isSpyRole, MAX_ROLES, type Location } from './pack'

/** A location as the editor's fields hold it, with a role on each line. */
export interface LocationFields {
  name: string
  icon: string
  roles: string
}

export type Problems = Partial<Record<keyof LocationFields, Note>>

export interface Checked {
  /** What can be saved now. Missing while a new location has no good name. */
  readonly location?: Location
  readonly problems: Problems
}

export function toFields(location?: Location): LocationFields {
  return {
    name: location?.name ?? '',
    icon: location?.icon ?? '',
    roles: location?.roles.join('\n') ?? '',
  }
}

/** A fault holds back only itself: a bad role is left out, and a name or icon stays as it was `before`. */
export function checkFields(
  fields: LocationFields,
  others: readonly Location[],
  before?: Location,
): Checked {
  const problems: Problems = {}
  const given = tidy(fields.icon)
  if (given !== '' && !isIcon(given)) problems.icon = { code: 'spyfall-edit-bad-icon' }
  const chosen = problems.icon ? before?.icon : given || undefined

  const typed = tidy(fields.name)
  const label = chosen === undefined ? splitIcon(typed) : { name: typed, icon: chosen }
  const key = nameKey(label.name)
  const twin = others.find(({ name }) => nameKey(name) === key)
  const nameProblem = twin
    ? { code: 'spyfall-edit-twin', name: twin.name }
    : textProblem(label.name)
  if (nameProblem) problems.name = nameProblem

  const roles = distinct(fields.roles.split('\n').map(tidy).filter(Boolean))
  const long = roles.find((role) => isTooLong(role))
  if (roles.some(isSpyRole)) problems.roles = { code: 'spyfall-read-spy' }
  if (long) problems.roles = tooLong(shorten(long, 20))
  if (roles.length > MAX_ROLES) problems.roles = { code: 'spyfall-edit-crowded', count: MAX_ROLES }

  const name = problems.name ? before?.name : label.name
  if (name === undefined) return { problems }
  const kept = roles.filter((role) => !isTooLong(role) && !isSpyRole(role)).slice(0, MAX_ROLES)
  return { location: { name, ...(label.icon && { icon: label.icon }), roles: kept }, problems }
}
