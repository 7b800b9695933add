/** Somewhat later than each number is allowed, so that there are never more than one spy in four. */
const SUGGESTED_FROM_PLAYERS = [0, 9, 15]

export function suggestedSpies(players: number): number {
  return SUGGESTED_FROM_PLAYERS.filter((from) => players >= from).length
}
