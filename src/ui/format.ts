/** M:SS. It rounds up, so a countdown shows 0:00 only when the time is over. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** "Ann, Bo and Cy". Past `most` names, it ends "and 3 others". */
export function listNames(names: readonly string[], most = Infinity): string {
  const parts =
    names.length > most
      ? [...names.slice(0, most - 1), plural(names.length - most + 1, 'other')]
      : names
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('')
}

/** "1 vote", "2 votes". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}
