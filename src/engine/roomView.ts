import type { RoomClock } from './clock'
import type { Scores } from './game'
import type { Player, Presence, SeatId } from './player'

export interface Spectator {
  readonly id: SeatId
  readonly name: string
  readonly presence: Presence
  /** Joined only to watch, as a TV does. The others take the next free seat. */
  readonly watching: boolean
}

/** What a game left for one player's device to store. */
export interface Keepsake {
  readonly game: string
  readonly value: unknown
}

/** A dropped seat, and someone whose seat it may be. */
export interface SeatOffer {
  readonly seat: SeatId
  readonly seatName: string
  readonly to: SeatId
  readonly toName: string
  /** They are being asked, or have said that it is theirs, or only the host could say so. */
  readonly status: 'asking' | 'claimed' | 'possible'
  /** Both know a secret of this round, so handing it over deals the round again. */
  readonly dealAgain: boolean
}

/** Who is kept out. Only those who steer are told. */
export interface DoorView {
  readonly removed: readonly { readonly id: SeatId; readonly name: string }[]
  /** The last whom the lock refused, and how many it has. */
  readonly turnedAway: { readonly name: string; readonly count: number } | null
}

export interface Viewer {
  /** The viewer's id among the players or spectators. A table has none. */
  readonly id: SeatId | null
  readonly seat: SeatId | null
  /** This device runs the room. */
  readonly hosts: boolean
  /** This screen may use the host's controls: it hosts, or its seat has the remote. */
  readonly steers: boolean
  /** This device plays the music and the announcements for the whole room. */
  readonly announces: boolean
  /** At the door of a locked room, and shown nothing but the seats that may be theirs. */
  readonly outside: boolean
  readonly keepsake: Keepsake | null
}

export interface MatchView {
  readonly id: number
  readonly finished: boolean
}

/** The room as everyone in it may know it. */
export interface RoomView {
  readonly code: string
  readonly locked: boolean
  readonly hostSeat: SeatId | null
  /** The seat that has the remote. */
  readonly remote: SeatId | null
  /** Includes those who are gone, while a match or the evening's table still names them. */
  readonly players: readonly Player[]
  readonly spectators: readonly Spectator[]
  /** The chosen game's id, the host's version of it, and what it shows of its settings. */
  readonly game: string | null
  readonly gameVersion: number | null
  readonly setup: unknown
  /** Null in the lobby. */
  readonly match: MatchView | null
  /** How many matches have been started. A `start` names it, so that a double tap deals once. */
  readonly matches: number
  readonly clock: RoomClock
  /** Points on the evening's table. */
  readonly evening: Scores
  /** How many rounds of the chosen game the next start would carry on from. */
  readonly carriesOn: number
  readonly seatOffers: readonly SeatOffer[]
  readonly door: DoorView | null
}

/** All that one screen is told. */
export interface View {
  readonly me: Viewer
  readonly room: RoomView
  /** The game's own view, or null in the lobby. */
  readonly game: unknown
}
