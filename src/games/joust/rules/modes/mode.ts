import type { Fighter, Round } from '../state'

export interface Mode {
  /** Runs for the round's duration. */
  readonly timed: boolean
  /** Every death is counted, shown and followed by a respawn. */
  readonly respawns: boolean
  readonly dealsRoles: boolean
  /** From this far into a round, everyone takes damage. */
  readonly standoffAfterMs: number | null
  /** There is nothing left to play for. */
  decided(round: Round): boolean
  /** How well each player did. Only the order matters, and more is better. */
  merit(round: Round): (fighter: Fighter) => number
  /** How well a team did against another, from their members' merits. The higher beats the lower. */
  teamMerit(own: readonly number[], others: readonly number[]): number
}
