import type { Feats } from '../../../engine/feats'
import type { Context, Scores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { Attendance } from './attendance'
import type { RoleId } from './ids'
import type { Settings } from './settings'
import type { Cue, RoundResult, Span } from './shapes'
import type { Tempo } from './speedShift'
import type { Lineup } from './teams'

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

/** One player in one round. */
export interface Fighter {
  readonly seat: SeatId
  readonly team: number | null
  readonly role: RoleId | null
  readonly life: Alive | Dead
  readonly deaths: number
  /** The time of the latest reading, and whether it was over the limit. */
  readonly readAt: number
  readonly hurting: boolean
  /** The latest or next stretch of the role's power. */
  readonly power: Span | null
  readonly attendance: Attendance
  readonly gone: boolean
}

export interface Death {
  readonly seat: SeatId
  readonly at: number
}

export interface Round {
  readonly startsAt: number
  /** The last moment that counts: known from the start in a timed mode, else once it is decided. */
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

export interface Entrant {
  readonly seat: SeatId
  readonly status: 'waiting' | 'ready' | 'watching'
  /** Their phone said that it was locked or switched away. */
  readonly hidden: boolean
  readonly dropped: boolean
  readonly role: RoleId | null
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
  readonly stage: Stage
  /** Empty without teams. */
  readonly teams: Lineup
  /** Those who have been shown a role for this round. */
  readonly briefed: readonly SeatId[]
  readonly totalPoints: Scores
  readonly totalDeaths: Scores
  readonly feats: Feats
  /** The team in which each player played last. */
  readonly playedFor: Lineup
  readonly teamTotals: Readonly<Record<number, TeamScore>>
  readonly last: { readonly number: number; readonly scores: readonly RoundScore[] } | null
}

export type JoustContext = Context<Settings, Cue>
