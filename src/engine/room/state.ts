import type { RoomClock } from '../clock'
import type { Audience, Game } from '../game'
import type { Presence, SeatId, SeatKind } from '../player'
import type { Random } from '../random'
import type { Reign } from '../reign'
import type { DoorView, Gift, Keepsake, Reach } from '../roomView'
import type { Evening } from './evening'

/** A player, or with no number a spectator. */
export interface Member {
  readonly id: SeatId
  /**
   * Null for a seat with no device of its own, and for a member who is gone. After a change of host
   * it is a seal, until the device shows its key.
   */
  readonly token: string | null
  /** For a seat with no phone: the member on whose device it is played, if that is not the host's. */
  readonly carrier: SeatId | null
  /** The last pages that showed the token, the newest last. Only that one may use it. */
  readonly pages: readonly string[]
  readonly name: string
  readonly number: number | null
  readonly kind: SeatKind
  readonly presence: Presence
  readonly sittingOut: boolean
  readonly watching: boolean
  /** The version of each game on their device. Null where that is the host's own build. */
  readonly games: Readonly<Record<string, number>> | null
  /** The room's `arrivals` once they had come. */
  readonly arrival: number
  /** While dropped: the room's `arrivals` when they were last heard. A later one may be them. */
  readonly heardAfter: number
  /** The dropped seat that they say is theirs, or `none`. Null until they have answered. */
  readonly claim: string | null
  /** At the door: to be let in, or in a locked room to be asked whether a dropped seat is theirs. */
  readonly outside: boolean
  /** A change of name that waits for an answer. */
  readonly wantedName: string | null
  /** The host chose their name. */
  readonly named: boolean
  /** These three are as in `Player`. */
  readonly easier: boolean
  readonly large: boolean
  readonly language: string | null
  /** The games that need not be taught for their sake. */
  readonly knows: readonly string[]
  readonly keepsake: Keepsake | null
}

export const NO_CLAIM = 'none'

/** What a member begins with, of all that is chosen for one later. */
export const UNCHOSEN = {
  wantedName: null,
  named: false,
  easier: false,
  large: false,
  language: null,
  knows: [],
} as const

/** A token that no member holds any more, and who held it. */
export interface Former {
  readonly token: string
  readonly reason: 'removed' | 'let-back' | 'left' | 'seat-given'
  readonly id: SeatId
  readonly name: string
  readonly named: boolean
  readonly pages: readonly string[]
}

export interface Choice {
  readonly game: string
  /** Checked, and with all their content in place. */
  readonly settings: unknown
  /** The settings as they were sent, and the content that they name, by id. These are saved. */
  readonly sent: unknown
  readonly content: Readonly<Record<string, unknown>>
}

/** A match that is lined up. It waits until something has been decided in it, or in all its heats. */
export interface Item {
  readonly id: number
  readonly choice: Choice
  /** The rounds after which it ends. In a game that has none, each is a start of its own: a heat. */
  readonly rounds: number | null
  readonly status: 'waiting' | 'played' | 'skipped'
}

export interface Programme {
  readonly name: string
  readonly items: readonly Item[]
  /** What each game's `memory` gave last. */
  readonly memory: Readonly<Record<string, unknown>>
}

export interface MatchState {
  readonly id: number
  /** The programme's item that it is played for. */
  readonly item: number | null
  readonly state: unknown
  /** It has been entered on the evening's table. */
  readonly counted: boolean
}

/** How a match is to begin, as in the `start` command. */
export interface Launch {
  readonly without: readonly SeatId[]
  readonly opening?: unknown
}

/** A game that is being taught, and the start that waits for it. */
export interface Lesson extends Launch {
  readonly game: string
  readonly card: number
}

/** The room's way to another device. From `sending` on, it takes no taps and its clock stands. */
export interface Move {
  /** Null where the room gives way to one that runs already. */
  readonly to: SeatId | null
  readonly stage: 'asking' | 'sending' | 'given'
  readonly word: string
  /** The clock ran when the move stopped it, and the host time at which that was. */
  readonly running: boolean
  readonly since: number
}

/** What the room has seen of a guest's device. */
export interface DeviceRecord {
  readonly link: number
  readonly standsIn: boolean
  /** How often its link has been lost. */
  readonly breaks: number
}

/** A whole room, as plain data. Each change replaces it, and shares what it left alone. */
export interface RoomState {
  readonly code: string
  readonly locked: boolean
  readonly asksFirst: boolean
  readonly closed: boolean
  readonly hostSeat: SeatId | null
  readonly remote: SeatId | null
  readonly members: readonly Member[]
  /** How many members there have ever been, so that no id is used twice. */
  readonly arrivals: number
  readonly formers: readonly Former[]
  readonly choice: Choice | null
  readonly match: MatchState | null
  readonly matches: number
  readonly lesson: Lesson | null
  /** The games whose lesson the room has had. */
  readonly taught: readonly string[]
  readonly clock: RoomClock
  readonly evening: Evening
  readonly programme: Programme | null
  readonly reign: Reign
  /** These two are as in `Helm`. */
  readonly story: string
  readonly voided: boolean
  /** Known to hosts and stand-ins only. By it, two hosts know that theirs was one room. */
  readonly pact: string
  /** Lets a table back in as a TV, once another device hosts. */
  readonly tableToken: string
  readonly standIns: readonly SeatId[]
  readonly move: Move | null
}

export interface AddressedCue {
  readonly audience: Audience
  readonly cue: unknown
}

/** A room at work: its state, and all that it needs of the world outside. */
export interface Room {
  state: RoomState
  /** Milliseconds for which the host has been awake. Whoever drives the room keeps it current. */
  hostTime: number
  /** Cues that have not been sent yet. */
  cues: AddressedCue[]
  /** A game state whose deadline could not be passed. It is not tried again until it changes. */
  stalled: unknown
  /** The JSON of each large part of settings that the room has been sent, by id, the oldest first. */
  readonly content: Map<string, string>
  /** The JSON of the host's latest `offer` command. It is not saved: the host makes it again. */
  offer: string | null
  turnedAway: DoorView['turnedAway']
  reach: Reach
  /** What devices offer one another, and which of them have a motion sensor. Neither is saved. */
  gifts: readonly Gift[]
  sensing: readonly SeatId[]
  /** As in `RoomView`. It is not saved: the device says it again. */
  tableLanguage: string
  devices: ReadonlyMap<SeatId, DeviceRecord>
  /** Set in a room that has just moved here, until its guests have. */
  arriving: { readonly running: boolean } | null
  readonly games: readonly Game[]
  readonly random: Random
  /** Told of each exception in a game. The room goes on from its last good state. */
  readonly onFault: (error: unknown) => void
}

export function update(room: Room, changes: Partial<RoomState>): void {
  room.state = { ...room.state, ...changes }
}

export function updateMember(room: Room, id: SeatId, changes: Partial<Member>): void {
  const { members } = room.state
  update(room, { members: members.map((one) => (one.id === id ? { ...one, ...changes } : one)) })
}

/** Undefined for a member who is gone. */
export function findMember(room: Room, id: SeatId | null): Member | undefined {
  return room.state.members.find((member) => member.id === id && member.presence !== 'gone')
}

export function chosenGame(room: Room): Game | undefined {
  const id = room.state.choice?.game
  return room.games.find((game) => game.id === id)
}

/** The programme's match that the next start is for, or that is being played. */
export function nextItem({ state }: Room): Item | undefined {
  return state.programme?.items.find(({ status }) => status === 'waiting')
}

export function findItem({ state }: Room, id: number | null): Item | undefined {
  return state.programme?.items.find((item) => item.id === id)
}

export function updateItem(room: Room, id: number, changes: Partial<Item>): void {
  const { programme } = room.state
  const items = programme?.items.map((one) => (one.id === id ? { ...one, ...changes } : one))
  if (programme && items) update(room, { programme: { ...programme, items } })
}

/** All that the chosen game's settings and the programme's name, by id. */
export function contentOf({ state: { choice, programme } }: Room): Choice['content'] {
  const choices = [choice, ...(programme?.items ?? []).map((item) => item.choice)]
  return Object.fromEntries(choices.flatMap((one) => Object.entries(one?.content ?? {})))
}
