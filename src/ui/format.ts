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
