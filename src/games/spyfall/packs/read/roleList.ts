import { stripMarker } from '../../../kit/files/marker'
import type { Place, Warnings } from '../../../kit/files/report'
import { COMMAS, SEMICOLONS } from '../../../kit/files/signs'

/** The strongest separator in a list is its separator, so "Cook, head; Waiter" is two roles. */
const SEPARATORS = [/\n/, /\t/, /\|/, RegExp(`[${SEMICOLONS}]`), RegExp(`[${COMMAS}]`), / \/ /]
const EDGE = String.raw`[\s|${COMMAS}${SEMICOLONS}]`
/** Quoted roles and bracketed asides, in which nothing separates. */
const UNSPLITTABLE = RegExp(
  String.raw`(^|${EDGE})"[^"]*(?:""[^"]*)*"(?=${EDGE}|$)|\([^()\n]*\)|（[^（）\n]*）`,
  'g',
)
const QUOTED = /^"([^"]*(?:""[^"]*)*)"$/
const SEPARATOR_AT_LINE_END = RegExp(`[${COMMAS}${SEMICOLONS}]$`, 'gm')
export const TRAILING_SEPARATOR = RegExp(`[${COMMAS}${SEMICOLONS}]$`)
const BRACKETED = RegExp(String.raw`^\[(.*[${COMMAS}].*)\]$`)

export function isRoleList(text: string): boolean {
  const bare = mask(text)
  return SEPARATORS.some((separator) => separator.test(bare))
}

/** Splits the roles that share a cell or a line. */
export function splitRoles(list: string, where: Place, warnings: Warnings): string[] {
  const text = list.trim().replace(BRACKETED, '$1')
  const bare = mask(text).replace(SEPARATOR_AT_LINE_END, ' ')
  const [separator, weaker] = SEPARATORS.filter((candidate) => candidate.test(bare))
  if (weaker) warnings.add({ code: 'spyfall-read-mixed' }, where)

  const parts: string[] = []
  let from = 0
  for (const match of separator ? bare.matchAll(new RegExp(separator, 'g')) : []) {
    if (match.index > from) parts.push(text.slice(from, match.index))
    from = match.index + match[0].length
  }
  const last = text.slice(from)
  parts.push(parts.length > 1 ? last.replace(/^ and /, '') : last)
  const bulleted = text.includes('\n')
  return parts
    .map((part) => (bulleted ? stripMarker(part) : part).trim().replace(TRAILING_SEPARATOR, ''))
    .map(unquote)
    .filter((role) => role !== '')
}

export function unquote(text: string): string {
  return QUOTED.exec(text)?.[1]?.replaceAll('""', '"') ?? text
}

/** The same length of text, with quoted roles and bracketed asides blanked out. */
export function mask(text: string): string {
  return text.replace(UNSPLITTABLE, (part, before: string = '') => before.padEnd(part.length, '_'))
}
