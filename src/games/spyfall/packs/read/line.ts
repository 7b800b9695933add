import { stripMarker } from '../../../kit/files/marker'
import type { Place, Warnings } from '../../../kit/files/report'
import { COMMAS } from '../../../kit/files/signs'
import { leadingIcon } from '../icon'
import type { Entry } from './draft'
import { isRoleList, mask, splitRoles, TRAILING_SEPARATOR, unquote } from './roleList'

/** The colon in a time of day or a web address. */
const INNER_COLON = /(\d)[:：](?=[\d/])|:(?=\/\/)/g
export const DASH = /\s(?:[-–—=→]|->|=>)\s|\t/
const QUOTED_NAME = /^"[^"]*(?:""[^"]*)*"(?=\s*(?:[:：]|$))/
const BRACKETED_ROLES = RegExp(`^([^()（）]+)[(（]([^()（）]*[${COMMAS}][^()（）]*)[)）]$`)

/**
 * Reads `Lighthouse: Keeper, Tourist`, with or without a bullet, an icon or roles. A dash stands
 * for the colon if a list follows it, or if `dashed` says that the other lines have one too.
 */
export function readLine(line: string, where: Place, warnings: Warnings, dashed = false): Entry {
  const bare = stripMarker(line)
  const icon = leadingIcon(bare)
  const text = bare.slice(icon?.length).trim()
  const [label, list] = splitNameFromRoles(text, where, warnings, dashed)
  const name = unquote(label.trim().replace(TRAILING_SEPARATOR, ''))
  const roles = splitRoles(list, where, warnings)
  return name === '' ? { where, name: icon ?? '', roles } : { where, name, icon, roles }
}

function firstColon(text: string): number {
  return mask(text).replace(INNER_COLON, '$1_').search(/[:：]/)
}

function splitNameFromRoles(
  text: string,
  where: Place,
  warnings: Warnings,
  dashed: boolean,
): [string, string] {
  const quoted = QUOTED_NAME.exec(text)?.[0]
  if (quoted) return [quoted, text.slice(quoted.length).trim().slice(1)]

  const colon = firstColon(text)
  if (colon >= 0) {
    const list = text.slice(colon + 1)
    if (firstColon(list) >= 0) warnings.add({ code: 'spyfall-read-colons' }, where)
    return [text.slice(0, colon), list]
  }

  const dash = DASH.exec(text)
  const after = dash ? text.slice(dash.index + dash[0].length) : ''
  if (dash && (dashed || dash[0] === '\t' || isRoleList(after))) {
    warnings.add({ code: 'spyfall-read-dash' }, where)
    return [text.slice(0, dash.index), after]
  }

  const [, name, bracketed] = BRACKETED_ROLES.exec(text) ?? []
  if (name && bracketed) {
    warnings.add({ code: 'spyfall-read-brackets' }, where)
    return [name, bracketed]
  }
  if (isRoleList(text.replace(TRAILING_SEPARATOR, ''))) {
    warnings.add({ code: 'spyfall-read-one-name' }, where)
  }
  return [text, '']
}
