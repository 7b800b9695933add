import type { SeatId } from '../../../../engine/player'
import type { RoleId } from '../ids'
import type { Fighter, Round } from '../state'

/** A role changes the rules for its holder through these hooks, and leaves out those it does not need. */
export interface Role {
  /** At most one player holds it. */
  readonly unique?: boolean
  /** Is dealt only beside this role, and is told who holds that. */
  readonly quarry?: RoleId
  /** Its whole power is toughness, so it is not dealt where one slip kills. */
  readonly onlyTough?: boolean
  readonly limitFactor?: number
  /** Any excess over the limit kills. */
  readonly fragile?: boolean
  begin?(self: Fighter, startsAt: number): Fighter
  /** Divides the damage from motion. */
  toughness?(self: Fighter, at: number): number
  /** Takes no damage of any kind. */
  shielded?(self: Fighter, at: number): boolean
  /** The first reading within the limit, after one that was over it. */
  burstEnded?(self: Fighter, at: number): Fighter
  /** Gives the player as a lethal blow leaves them, or null if it kills. */
  survive?(self: Fighter, at: number): Fighter | null
  /** A second chance in a mode that gives none, and the damage that the new life starts with. */
  readonly respawn?: { readonly times: number; readonly damage: number }
  /** Gives the player after a tap on their power, or null if it is spent. */
  tap?(self: Fighter, at: number): Fighter | null
  /** A moment at which the role must be judged: it goes on as `judge` says, or dies at that time. */
  readonly trial?: {
    at(self: Fighter): number
    passed(self: Fighter, round: Round): boolean
    judge(self: Fighter, passed: boolean): Fighter | { readonly diesAt: number }
  }
  /** Worked out from the dated deaths once the round is settled, so that lag changes nothing. */
  points?(self: Fighter, round: Round): number
}

export interface Holder {
  readonly seat: SeatId
  readonly role: RoleId | null
}

export function holderOf(role: RoleId | undefined, holders: readonly Holder[]): SeatId | null {
  return role === undefined ? null : (holders.find((each) => each.role === role)?.seat ?? null)
}
