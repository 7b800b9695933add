import type { Standings } from '../game'
import type { SeatId } from '../player'

type Points = Readonly<Record<SeatId, number>>

/** Gives each player a point for every player whom they finished above. */
export function addToEvening(evening: Points, standings: Standings): Points {
  const result = { ...evening }
  let below = standings.flat().length
  for (const tied of standings) {
    below -= tied.length
    for (const seat of tied) result[seat] = (result[seat] ?? 0) + below
  }
  return result
}
