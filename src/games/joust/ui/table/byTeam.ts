/** Keeps teams together, and otherwise leaves the order alone. */
export function byTeam<Item extends { team: number | null }>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => (a.team ?? 0) - (b.team ?? 0))
}
