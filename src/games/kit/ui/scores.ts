import type { SeatId } from '../../../engine/player'

/** One player's line on a `ScoreBoard`. */
export interface Score {
  readonly seat: SeatId
  /** Under the name, such as a team or a role. */
  readonly note?: string
  /** One for each of the board's `figures`. Null shows a dash. */
  readonly figures?: readonly (number | null)[]
  /** In the latest round. Null for someone who did not play it. */
  readonly won: number | null
  readonly total: number
}
