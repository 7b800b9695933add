import { splitIcon } from './icon'
import type { Location } from './pack'
import { assemble } from './read/assemble'
import { readLine } from './read/line'
import { attempt, Warnings } from './read/report'
import type { Refused } from './read/report'
import { tidy } from './tidy'

/** Whatever `readLine` could take for a bullet, a number, a separator or a quotation. */
const SPECIAL = /^[^\p{L}]|^\p{L}[.)] |^and |[:：,，、;；|"()[\]=>–—→/]| - /u

/** The editor's text: a line for each location, quoted wherever it would read back otherwise. */
export function toText(locations: readonly Location[]): string {
  return locations
    .map(({ name, icon, roles }) => {
      const label = `${icon === undefined ? '' : `${icon} `}${quote(name)}`
      return roles.length === 0 ? label : `${label}: ${roles.map(quote).join(', ')}`
    })
    .join('\n')
}

/** Unlike an import, it takes every line for a location, and accepts having none. */
export function fromText(
  text: string,
): { ok: true; locations: Location[]; warnings: string[] } | Refused {
  return attempt(() => {
    const warnings = new Warnings()
    const entries = text
      .split(/\r\n?|\n/)
      .flatMap((line, index) => (tidy(line) ? readLine(line, `line ${index + 1}`, warnings) : []))
    return { ok: true, locations: assemble({ entries }, warnings), warnings: warnings.list() }
  })
}

function quote(text: string): string {
  const plain = !SPECIAL.test(text) && splitIcon(text).icon === undefined
  return plain ? text : `"${text.replaceAll('"', '""')}"`
}
