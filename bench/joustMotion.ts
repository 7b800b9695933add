export const READING_MS = 100

/** A lively game: each player is over the limit about half the time, and dies every 15 s or so. */
export function forceOf(player: number, at: number): number {
  return Number((2.6 + 2.4 * Math.sin(at / 900 + player * 1.7)).toFixed(2))
}
