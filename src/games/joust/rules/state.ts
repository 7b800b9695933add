import type { Feats } from '../../../engine/feats'
import type { Context, Scores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { Attendance } from './attendance'
import type { RoleId, RoundModeId } from './ids'
import type { Settings } from './settings'
import type { Cue, RoundResult, Span } from './shapes'
import type { Tempo } from './speedShift'
import type { Lineup, Member } from './teams'

export interface Alive {
  readonly is: 'alive'
  readonly since: number
  readonly accumulatedDamage: number
  /** The latest readings, whose mean is the level. */
  readonly recent: readonly number[]
}

export interface Dead {
  readonly is: 'dead'
  readonly since: number
  readonly respawnAt: number | null
}

export interface Holder {
  readonly seat: SeatId
  readonly role: RoleId | null
  /** The player whom the role is about: a quarry, a sibling, a ward or a target. */
  readonly mark: SeatId | null
}

/** One player in one round. */
export interface Fighter extends Holder {
  readonly team: number | null
  /** Is on the mode's secret side. */
  readonly covert: boolean
  /** In a mode with turns, when they fight. At any other time they are neither hurt nor absent. */
  readonly turn: Span | null
  readonly life: Alive | Dead
  readonly deaths: number
  /** The time of the latest reading, and whether it was over the limit. */
  readonly readAt: number
  readonly hurting: boolean
  /** The readings that have counted in this turn, or else in the round, and their sum. */
  readonly readings: number
  readonly motion: number
  /** The latest or next stretch of the role's power. */
  readonly power: Span | null
  /** Whatever the role must remember. */
  readonly kept: unknown
  readonly attendance: Attendance
  /** Was put out for absence, or is gone. */
  readonly forfeit: boolean
  readonly gone: boolean
}

export interface Death {
  readonly seat: SeatId
  readonly at: number
}

export interface Round<Own = unknown> {
  readonly mode: RoundModeId
  /** The mode's own state. */
  readonly own: Own
  readonly startsAt: number
  /** The secret sides were dealt more than once. */
  readonly dealtAgain: boolean
  /** Null in an untimed mode. */
  readonly deadline: number | null
  /** Nothing is left to play for. */
  readonly decided: boolean
  /** The last moment that counts: the deadline, or an earlier one once it is decided. */
  readonly endsAt: number | null
  readonly settlesAt: number | null
  readonly tempo: Tempo
  /** The stand-off's next damage, in a mode that has one. */
  readonly drainAt: number | null
  /** A list with an index, since a list is far cheaper to copy for each reading than a record. */
  readonly fighters: readonly Fighter[]
  readonly places: Readonly<Record<SeatId, number>>
  readonly deaths: readonly Death[]
  /** Nothing happens by itself before this. Kept here so that a reading need not look at others. */
  readonly due: number
}

export interface Entrant extends Holder {
  readonly status: 'waiting' | 'ready' | 'watching'
  /** Their phone said that it was locked or switched away. */
  readonly hidden: boolean
  readonly dropped: boolean
}

/** A mode's secret sides, for exactly these players in these teams. */
export interface SideDeal {
  /** From 1 in each round. */
  readonly number: number
  readonly among: readonly Member[]
  readonly covert: readonly SeatId[]
}

/** A device that lies about, for players to tap. */
export interface Base {
  /** Null for the table. */
  readonly id: SeatId | null
  readonly heardAt: number
  readonly cutOff: boolean
}

export interface RoundScore extends RoundResult {
  readonly seat: SeatId
}

export interface TeamScore {
  /** Teams beaten. */
  readonly points: number
  readonly memberPoints: number
}

export type Stage =
  | {
      readonly phase: 'ready'
      readonly entrants: readonly Entrant[]
      /** When it goes on without those who have dropped. A pause holds that back. */
      readonly beginsAt: number | null
    }
  | { readonly phase: 'play'; readonly round: Round; readonly bench: readonly Entrant[] }
  | { readonly phase: 'over' }

export interface State {
  /** The round that is being readied or played, from 1. */
  readonly number: number
  readonly mode: RoundModeId
  /** The modes that have been drawn in this match, oldest first. */
  readonly drawn: readonly RoundModeId[]
  readonly stage: Stage
  readonly sides: SideDeal | null
  readonly bases: readonly Base[]
  /** Empty without teams. */
  readonly teams: Lineup
  /** Those who have been shown a role or a secret side for this round. */
  readonly briefed: readonly SeatId[]
  readonly totalPoints: Scores
  readonly totalDeaths: Scores
  readonly feats: Feats
  /** The team in which each player played last. */
  readonly playedFor: Lineup
  readonly teamTotals: Readonly<Record<number, TeamScore>>
  readonly last: {
    readonly number: number
    /** Null if only the totals are left of it. */
    readonly mode: RoundModeId | null
    readonly scores: readonly RoundScore[]
  } | null
}

export type JoustContext = Context<Settings, Cue>
