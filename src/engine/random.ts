/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number

/** A whole number from 0 up to, but not including, `count`. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count)
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[randomIndex(random, items.length)]
  if (item === undefined) throw new RangeError('There is nothing to pick from')
  return item
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items]
  const result: Item[] = []
  while (left.length > 0) result.push(...left.splice(randomIndex(random, left.length), 1))
  return result
}
