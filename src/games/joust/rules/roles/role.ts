import type { RoleId } from '../ids'
import type { Death, Fighter, Holder, Round } from '../state'
import type { Member } from '../teams'

export interface Blow {
  readonly damage: number
  readonly at: number
}

/**
 * A role changes the rules for its holder through these hooks, and leaves out those it does not need.
 * `kept` on its holder is its own, and starts as null.
 */
export interface Role {
  /** At most one player holds it. */
  readonly unique?: boolean
  /** Is dealt only beside this role. */
  readonly needs?: RoleId
  /** Is dealt to two of one team or to none. Each takes the other's damage, and they win together. */
  readonly pair?: { readonly fromPlayers: number }
  /** It rests on toughness or on health, so it is not dealt where one slip kills. */
  readonly needsHealth?: boolean
  /** Those who could be its mark. It is told which one is, and is not kept without one. */
  marks?<One extends Holder & Member>(self: Holder & Member, others: readonly One[]): readonly One[]
  /** Its mark has died. It is then given another of those who are alive, as it is if its mark leaves. */
  markDied?(self: Fighter, death: Death): Fighter
  readonly limitFactor?: number
  /** Any excess over the limit kills. */
  readonly fragile?: boolean
  begin?(self: Fighter, startsAt: number): Fighter
  /** Divides the damage from motion. */
  toughness?(self: Fighter, at: number): number
  /** Takes no damage of any kind. */
  shielded?(self: Fighter, at: number): boolean
  /** A reading over the limit, before it does its damage. `begins` if the one before was within. */
  struck?(self: Fighter, blow: Blow, begins: boolean): Fighter
  /** Has lived through damage of any kind. */
  wounded?(self: Fighter, at: number): Fighter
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
    passed?(self: Fighter, round: Round): boolean
    judge(self: Fighter, passed: boolean): Fighter | { readonly diesAt: number }
  }
  /** Worked out from the dated deaths once the round is settled, so that lag changes nothing. */
  points?(self: Fighter, round: Round): number
}
