import { shallowRef } from 'vue'
import type { Player, SeatId } from '../../engine/player'

export interface WhoPlaysQuestion {
  readonly dropped: readonly Player[]
  /** Whom to leave out, or null for "not now". */
  answer(without: SeatId[] | null): void
}

export const whoPlaysQuestion = shallowRef<WhoPlaysQuestion | null>(null)

/** Asks the host whether to deal in dropped players. With none, the answer comes at once. */
export function askWhoPlays(players: readonly Player[]): Promise<SeatId[] | null> {
  const dropped = players.filter(
    ({ presence, sittingOut }) => presence === 'dropped' && !sittingOut,
  )
  whoPlaysQuestion.value?.answer(null)
  if (dropped.length === 0) return Promise.resolve([])
  return new Promise((resolve) => {
    whoPlaysQuestion.value = {
      dropped,
      answer(without) {
        whoPlaysQuestion.value = null
        resolve(without)
      },
    }
  })
}
