/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number

/** A repeatable source (splitmix32). It is guessable, so real rooms use the platform's crypto. */
export function seededRandom(seed: number): Random {
  let state = seed | 0
  return () => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
  }
}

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
