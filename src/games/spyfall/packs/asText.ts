import { attempt, Warnings, type Finding, type Refused } from '../../kit/files/report'
import { COLONS, COMMAS, SEMICOLONS } from '../../kit/files/signs'
import { tidy } from '../../kit/files/tidy'
import { checkFields } from './edit'
import { splitIcon } from './icon'
import { mergeLocations } from './merge'
import { MAX_LOCATIONS, MAX_ROLES, type Location } from './pack'
import { assemble } from './read/assemble'
import { readLine } from './read/line'

/** Whatever `readLine` could take for a bullet, a number, a separator or a quotation. */
const SPECIAL = RegExp(
  String.raw`^[^\p{L}]|^\p{L}[.)] |^and |[${COLONS}${COMMAS}${SEMICOLONS}|"()（）[\]=>–—→/]| - `,
  'u',
)

/** The editor's text: a line for each location, quoted wherever it would read back otherwise. */
export function toText(locations: readonly Location[]): string {
  return locations
    .map(({ name, icon, roles }) => {
      const label = `${icon === undefined ? '' : `${icon} `}${quote(name)}`
      return roles.length === 0 ? label : `${label}: ${roles.map(quote).join(', ')}`
    })
    .join('\n')
}

/**
 * Unlike an import, it takes every line for a location, accepts having none, and with a fault still
 * gives all that is sound.
 */
export function fromText(
  text: string,
): ({ ok: true; warnings: Finding[] } | Refused) & { locations: Location[] } {
  const lines = text.split(/\r\n?|\n/)
  const reading = attempt(() => {
    const warnings = new Warnings()
    const entries = lines.flatMap((line, index) =>
      tidy(line) ? readLine(line, { kind: 'line', at: index + 1 }, warnings) : [],
    )
    const locations = assemble({ entries }, warnings)
    return { ok: true as const, locations, warnings: warnings.list() }
  })
  if (reading.ok) return reading
  const locations = mergeLocations(lines.flatMap(soundPartOf))
    .slice(0, MAX_LOCATIONS)
    .map((location) => ({ ...location, roles: location.roles.slice(0, MAX_ROLES) }))
  return { ...reading, locations }
}

function soundPartOf(line: string, index: number): Location | [] {
  const entry = attempt(() => readLine(line, { kind: 'line', at: index + 1 }, new Warnings()))
  if ('ok' in entry) return []
  const fields = { name: entry.name, icon: entry.icon ?? '', roles: entry.roles.join('\n') }
  return checkFields(fields, []).location ?? []
}

function quote(text: string): string {
  const plain = !SPECIAL.test(text) && splitIcon(text).icon === undefined
  return plain ? text : `"${text.replaceAll('"', '""')}"`
}
