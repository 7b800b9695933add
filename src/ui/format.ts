import { computed } from 'vue'
import { baseOf } from '../language/language'
import { isolate, language, t } from '../language/t'

const locale = computed(() => language.value.locale)
const lists = computed(() => new Intl.ListFormat(locale.value))
const ages = computed(() => new Intl.RelativeTimeFormat(locale.value))
const collator = computed(() => new Intl.Collator(locale.value, { numeric: true }))
const numbers = computed(() => ({ locale: locale.value, byDigits: [] as Intl.NumberFormat[] }))

/** M:SS. It rounds up, so a countdown shows 0:00 only when the time is over. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** "1,234.5", with just so many digits after the point. A message formats a number part by itself. */
export function formatNumber(value: number, digits = 0): string {
  const { locale, byDigits } = numbers.value
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return (byDigits[digits] ??= new Intl.NumberFormat(locale, options)).format(value)
}

/** "Ann, Bo and Cy". Past `limit` names, it ends "and 3 others". */
export function listNames(names: readonly string[], limit = Infinity): string {
  if (names.length <= limit) return lists.value.format(names.map(isolate))
  const others = t('names-others', { count: names.length - limit + 1 })
  return lists.value.format([...names.slice(0, limit - 1).map(isolate), others])
}

/** For `sort`: the order of the screen's language. */
export function compareText(one: string, other: string): number {
  return collator.value.compare(one, other)
}

/** The parts of a message that names whoever steers: its case `[host]` has no name. */
export function steerer(name: string | null): { who: 'host' | 'player'; name: string } {
  return { who: name === null ? 'host' : 'player', name: name ?? '' }
}

const AGO_UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

/** "5 minutes ago", rounded down. */
export function formatAge(ms: number): string {
  const [unit, unitMs] = AGO_UNITS.find(([, unitMs]) => ms >= unitMs) ?? []
  return unit && unitMs ? ages.value.format(-Math.floor(ms / unitMs), unit) : t('moment-ago')
}

export function ordinal(place: number): string {
  return t('ordinal', { place })
}

/** A date or a time in the screen's language, and in the device's own way if it has one for that. */
export function formatTime(at: number | Date, options: Intl.DateTimeFormatOptions): string {
  const own = globalThis.navigator?.languages.find((tag) => baseOf(tag) === baseOf(locale.value))
  return new Date(at).toLocaleString(own ?? locale.value, { numberingSystem: 'latn', ...options })
}

/** "1 January 2027". */
export function formatDate(at: number, dateStyle: 'medium' | 'long' | 'full' = 'long'): string {
  return formatTime(at, { dateStyle })
}

/** "2027-01-01", by the date where the user is. */
export function dayOf(at: number | Date): string {
  const date = new Date(at)
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

/** How many letters a line must hold for a name to take two lines at most, with no word broken. */
export function lettersAcross(name: string): number {
  return Math.max(name.length / 1.7, ...name.split(/[ -]/).map(({ length }) => length))
}
