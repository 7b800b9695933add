import { isTooLong } from '../../../kit/files/limits'
import { majority } from '../../../kit/files/majority'
import { excerpt, type Place, type Warnings } from '../../../kit/files/report'
import { COLONS, COMMAS } from '../../../kit/files/signs'
import { tidy } from '../../../kit/files/tidy'
import type { Draft } from './draft'

const TITLE_WORDS = 'pack(?: name)?|title|título|titre|titel|tytuł|заголовок|标题|タイトル|العنوان'
export const TITLE_LABEL = RegExp(`^(?:${TITLE_WORDS}) ?[${COLONS}] ?(?=[^${COMMAS}]+$)`, 'i')

/** Whether a first line describes the list. "Wolf pack" may be a location, unless it stands out. */
export function isTitle(text: string, standsOut: boolean): boolean {
  return (
    /\b(?:spyfall|locations)\b|^#+ /i.test(text) || (standsOut && /\b(?:pack|list)\b/i.test(text))
  )
}

/** The first of the lines above the locations names the pack, and the others are left out. */
export function takeTitle(
  lines: readonly { where: Place; text: string }[],
  warnings: Warnings,
): string | undefined {
  let title: string | undefined
  for (const [index, { where, text }] of lines.entries()) {
    const words = tidy(text)
      .replace(TITLE_LABEL, '')
      .replace(/^(?:#+|\/\/) ?|[:：]$/g, '')
    const isRemark = /^(?:exported|created|saved|updated|date|author|source)\b/i.test(words)
    const names = index === 0 && words !== '' && !isTooLong(words) && !isRemark
    if (names) title = words
    const quoted = excerpt(words)
    warnings.add(
      names
        ? { code: 'spyfall-read-title', text: quoted }
        : { code: 'spyfall-read-left', text: quoted },
      where,
    )
  }
  return title
}

/** Among locations with roles, one with none may be a heading, a remark or a footer. */
export function warnOfMissingRoles({ entries, repeats }: Draft, warnings: Warnings): void {
  if (!majority(entries, ({ roles }) => roles.length > 0)) return
  entries.forEach(({ name, roles, where }, index) => {
    if (roles.length > 0 || (repeats && entries[index + 1]?.name === name)) return
    warnings.add({ code: 'spyfall-read-no-roles', name: excerpt(tidy(name)) }, where)
  })
}
