import type { SeatId } from '../../../engine/player'
import type { JoustRefusal } from './actions'
import type { ModeId } from './modes/list'
import type { RoleId } from './roles/list'
import type { Entrant, RoundScore, Span } from './state'

/** What everyone may know of a player in a round. */
export interface Card {
  readonly seat: SeatId
  readonly team: number | null
  /** Whole points, rounded up, so that it is 0 only for the dead. */
  readonly health: number
  /** 0 in a mode that counts none. */
  readonly deathCount: number
  /** Null while the player is here. A time that has passed means that they have no grace. */
  readonly graceEndsAt: number | null
  readonly gone: boolean
}

export interface OwnRole {
  readonly id: RoleId
  readonly quarry: SeatId | null
}

export interface OwnCard extends Card {
  readonly respawnAt: number | null
  readonly role: OwnRole | null
  readonly power: Span | null
  /** What the role had to achieve in this stretch of its power is done. */
  readonly fulfilled: boolean
}

export interface ScoreRow {
  readonly seat: SeatId
  readonly team: number | null
  readonly totalPoints: number
  /** Null for someone who did not play the round. */
  readonly round: Omit<RoundScore, 'seat'> | null
}

/** Rows and teams come with the highest total first. */
export interface Scoreboard {
  readonly round: number
  readonly rows: readonly ScoreRow[]
  readonly teams: readonly { readonly team: number; readonly points: number }[]
}

interface Heading {
  readonly mode: ModeId
  readonly round: number
  readonly roundCount: number
}

export interface EntrantView {
  readonly seat: SeatId
  readonly status: Entrant['status']
  readonly team: number | null
}

export interface ReadyView extends Heading {
  readonly phase: 'ready'
  readonly entrants: readonly EntrantView[]
  readonly obstacle: JoustRefusal | null
  readonly scoreboard: Scoreboard | null
  readonly role: OwnRole | null
}

export interface PlayView extends Heading {
  readonly phase: 'play'
  /** The countdown runs until then. */
  readonly startsAt: number
  /** Null in an untimed mode. */
  readonly deadline: number | null
  /** An untimed round is over, and its result is being settled. */
  readonly decided: boolean
  readonly fast: boolean
  readonly standoffAt: number | null
  /** How many players are not out. Null in a mode where everyone comes back. */
  readonly standing: number | null
  /** A player in the round gets `me` and no cards, which keeps their traffic small. */
  readonly cards: readonly Card[]
  readonly me: OwnCard | null
}

export interface OverView extends Heading {
  readonly phase: 'over'
  readonly scoreboard: Scoreboard | null
}

export type JoustView = ReadyView | PlayView | OverView
