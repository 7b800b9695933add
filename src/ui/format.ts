/** British English puts no comma before "and". */
const LIST = new Intl.ListFormat('en-GB')
const PLURALS = new Intl.PluralRules('en-GB')

/** M:SS. It rounds up, so a countdown shows 0:00 only when the time is over. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** "Ann, Bo and Cy". Past `limit` names, it ends "and 3 others". */
export function listNames(names: readonly string[], limit = Infinity): string {
  const parts =
    names.length > limit
      ? [...names.slice(0, limit - 1), plural(names.length - limit + 1, 'other')]
      : names
  return LIST.format(parts)
}

/** "1 vote", "2 votes". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${PLURALS.select(count) === 'one' ? one : many}`
}

const AGO = new Intl.RelativeTimeFormat('en-GB')
const AGO_UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

/** "5 minutes ago", rounded down. */
export function formatAge(ms: number): string {
  const [unit, unitMs] = AGO_UNITS.find(([, unitMs]) => ms >= unitMs) ?? []
  return unit && unitMs ? AGO.format(-Math.floor(ms / unitMs), unit) : 'a moment ago'
}

const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' })
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'st',
  two: 'nd',
  few: 'rd',
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINAL_RULES.select(place)] ?? 'th'}`
}

/** "1 January 2027", in the device's own way. */
export function formatDate(at: number, dateStyle: 'medium' | 'long' | 'full' = 'long'): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle })
}

/** "2027-01-01", by the date where the user is. */
export function dayOf(at: number | Date): string {
  const date = new Date(at)
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** How many letters a line must hold for a name to take two lines at most, with no word broken. */
export function lettersAcross(name: string): number {
  return Math.max(name.length / 1.7, ...name.split(/[ -]/).map(({ length }) => length))
}
