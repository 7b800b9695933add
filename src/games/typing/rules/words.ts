import { randomIndex, shuffled, type Random } from '../../../engine/random'

export interface Pools {
  readonly short: readonly string[]
  readonly medium: readonly string[]
  readonly long: readonly string[]
}

export const MAX_SHORT_LETTERS = 4
const MAX_MEDIUM_LETTERS = 8
const SHORT_PERCENT = 30
const LONG_PERCENT = 20

export function sortIntoPools(words: readonly string[]): Record<keyof Pools, string[]> {
  const within = (over: number, upTo: number): string[] =>
    words.filter((word) => word.length > over && word.length <= upTo)
  return {
    short: within(0, MAX_SHORT_LETTERS),
    medium: within(MAX_SHORT_LETTERS, MAX_MEDIUM_LETTERS),
    long: within(MAX_MEDIUM_LETTERS, Infinity),
  }
}

/** Gives a function that draws shuffled lists, with no word twice and none that is in `used`. */
export function wordDealer(
  pools: Pools,
  used: readonly string[],
  random: Random,
): (count: number) => string[] {
  const seen = new Set(used)
  const unseen = (pool: readonly string[]): string[] =>
    pool.filter((word) => !seen.has(word) && seen.add(word))
  const short = unseen(pools.short)
  const medium = unseen(pools.medium)
  const long = unseen(pools.long)

  return (count) => {
    const list: string[] = []
    const take = (pool: string[], wanted: number): void => {
      for (let taken = 0; taken < wanted && pool.length > 0; taken++) {
        list.push(...pool.splice(randomIndex(random, pool.length), 1))
      }
    }
    take(short, Math.floor((count * SHORT_PERCENT) / 100))
    take(long, Math.floor((count * LONG_PERCENT) / 100))
    // Medium gives the remainder. Whatever it lacks, the other two make up.
    for (const pool of [medium, short, long]) take(pool, count - list.length)
    return shuffled(random, list)
  }
}

/**
 * As `wordDealer`, for a list that may be too short. It then repeats in the same order, which keeps
 * each word as far as can be from its last turn.
 */
export function listDealer(
  words: readonly string[],
  used: readonly string[],
  random: Random,
): (count: number) => string[] {
  const [all, seen] = [[...used], new Set(used)]
  const unseen = words.filter((word) => !seen.has(word))
  const lap = seen.size + unseen.length
  return (count) => {
    const from = all.length
    while (lap > 0 && all.length < from + count) {
      const fresh = unseen.splice(randomIndex(random, unseen.length), 1)
      all.push(fresh[0] ?? all.at(-lap) ?? '')
    }
    return all.slice(from)
  }
}
