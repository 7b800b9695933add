import type { RoomClock } from './clock'
import type { LedgerView, ProgrammeView } from './eveningShapes'
import type { Scores } from './game'
import type { Player, Presence, SeatId } from './player'
import { TABLE_ID, type Reign } from './reign'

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

/** What one device offers others to keep. Its id is that of its content, which is fetched apart. */
export interface Gift {
  readonly id: string
  readonly from: SeatId
  readonly game: string
  readonly name: string
  readonly size: number
}

/** A name that waits to be let in, or to take the place of the one in `was`. */
export interface WaitingName {
  readonly id: SeatId
  /** Null on a table that a remote steers. */
  readonly name: string | null
  readonly was: string | null
}

/** Who is kept out. Only those who steer are told. */
export interface DoorView {
  readonly removed: readonly { readonly id: SeatId; readonly name: string }[]
  /** The last whom the lock refused, and how many it has. */
  readonly turnedAway: { readonly name: string | null; readonly count: number } | null
  readonly waiting: readonly WaitingName[]
}

/** Who runs the room, and who could. */
export interface Helm {
  readonly reign: Reign
  /** It changes when a room is carried on from a checkpoint, which voids the match in play. */
  readonly story: string
  /** That has happened in a match, and none has been started since. */
  readonly voided: boolean
  /** `link` changes with each new link of that device, whose spares must then be agreed again. */
  readonly standIns: readonly { readonly id: SeatId; readonly link: number }[]
  /** The guests that the room could move to. */
  readonly able: readonly SeatId[]
  readonly move: { readonly to: SeatId | null; readonly asking: boolean } | null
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
  /** At the door of a room that is locked or asks first, and shown nothing but the seats that may be theirs. */
  readonly outside: boolean
  readonly keepsake: Keepsake | null
  /** The bots, and the seats with no phone, that are played on this device. */
  readonly carries: readonly SeatId[]
}

export interface MatchView {
  readonly id: number
  readonly finished: boolean
}

export const REACHES = ['trying', 'slow', 'online', 'offline'] as const

/** How the host stands with the broker. The room's code and link work only while it is `online`. */
export type Reach = (typeof REACHES)[number]

/** The room as everyone in it may know it. */
export interface RoomView {
  readonly code: string
  readonly reach: Reach
  readonly locked: boolean
  /** New names wait until someone who steers lets them in. */
  readonly asksFirst: boolean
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
  /** The card that every screen shows, while the chosen game is being taught. */
  readonly lesson: number | null
  /** How many matches have been started. A `start` names it, so that a double tap deals once. */
  readonly matches: number
  readonly clock: RoomClock
  /** Points on the evening's table. */
  readonly evening: Scores
  readonly ledger: LedgerView
  readonly programme: ProgrammeView | null
  readonly gifts: readonly Gift[]
  /** The members whose devices have a motion sensor. */
  readonly sensing: readonly SeatId[]
  /** The tag of the language on the device that announces: the table's, or else the host's. */
  readonly tableLanguage: string
  /** How many rounds of the chosen game the next start would carry on from. */
  readonly carriesOn: number
  readonly seatOffers: readonly SeatOffer[]
  readonly door: DoorView | null
  readonly helm: Helm
}

/** All that one screen is told. */
export interface View {
  readonly me: Viewer
  readonly room: RoomView
  /** The game's own view, or null in the lobby. */
  readonly game: unknown
}

/** What the other devices call the host's. */
export function hostId({ hostSeat }: Pick<RoomView, 'hostSeat'>): SeatId {
  return hostSeat ?? TABLE_ID
}

/** A table is no member, and is there for as long as it hosts. */
export function presenceOf(room: RoomView, id: SeatId): Presence {
  if (id === hostId(room)) return 'present'
  const isThem = (one: Player | Spectator): boolean => one.id === id
  return (room.players.find(isThem) ?? room.spectators.find(isThem))?.presence ?? 'gone'
}
