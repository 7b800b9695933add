export const READING_MS = 100

/** A lively game: each player is over the limit about half the time, and dies every 15 s or so. */
export function forceOf(player: number, at: number): number {
  return Number((2.6 + 2.4 * Math.sin(at / 900 + player * 1.7)).toFixed(2))
}

/** What the table says as a base: twice a second that it is there, and every 6 s that it has changed hands. */
export function baseAction(at: number): object | null {
  if (at % 6000 === 0) return { type: 'take', round: 1, team: (at / 6000) % 2 }
  return at % 500 === 0 ? { type: 'beat' } : null
}
