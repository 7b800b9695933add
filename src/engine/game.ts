import type { GenericSchema } from 'valibot'
import type { Player, SeatId } from './player'
import type { Random } from './random'

/** Who acts or looks. A table steers and has no seat; a spectator does neither. */
export interface Who {
  readonly seat: SeatId | null
  /** May use the host's controls: the host, or whoever has the remote. It can change in a match. */
  readonly steers: boolean
}

export type PresenceChange = 'joined' | 'dropped' | 'returned' | 'left'

/** Everyone in the room, or one seat. */
export type Audience = 'all' | SeatId

export interface Context<Settings, Cue> {
  /** Room time in whole milliseconds. In `advance` it is the deadline that has passed. */
  readonly now: number
  /** The clock is stopped: by a pause, or for the countdown that ends one. */
  readonly paused: boolean
  /** Fixed for the match and saved apart, so the state need not copy anything large from it. */
  readonly settings: Settings
  /** Every seat that is not gone, in this match or not. See `dealable`. */
  readonly players: readonly Player[]
  readonly random: Random
  cue(audience: Audience, cue: Cue): void
}

/** Why an action changed nothing. Screens turn the code into a sentence. */
export class Refusal {
  constructor(readonly code: string) {}
}

export function refuse(code: string): Refusal {
  return new Refusal(code)
}

/** The code for an action whose moment has passed. Screens say nothing about it. */
export const STALE = 'stale'

/** The code for an action that only the host, or whoever has the remote, may take. */
export const NOT_STEERING = 'not-steering'

/** A game's part of a saved room. The state is null if the room was in its lobby. */
export interface SavedGame {
  readonly settings: unknown
  readonly state: unknown
}

/** Seats from best to worst. Those in one group are tied. */
export type Standings = readonly (readonly SeatId[])[]

/**
 * A game's rules. State is plain data and is never changed in place: a step returns a new state
 * that shares what it left alone. Views should share it too, since what is identical is not
 * compared again, sent again or drawn again. A view holds only what JSON can carry.
 */
export interface Game<
  Settings = unknown,
  State = unknown,
  Action = unknown,
  View = unknown,
  Cue = unknown,
  Setup = unknown,
> {
  readonly id: string
  /**
   * Rises when the state, settings or views change shape, or gain a mode or a role. A guest with
   * another version is told to update, and is not dealt in.
   */
  readonly version: number
  /** Brings what an earlier version saved up to this one. Without it, that is used as it is. */
  migrate?(saved: SavedGame, version: number): SavedGame
  readonly players: { readonly min: number; readonly max: number }
  /** The kinds of seat without a device of their own that this game can deal in. */
  readonly seats?: { readonly local?: boolean }
  /** How long the clock stays stopped after a pause or the host's sleep, for a countdown. */
  readonly resumeDelayMs?: number
  /** Must accept `{}`, and fill in the defaults. */
  readonly settings: GenericSchema<unknown, Settings>
  readonly actions: GenericSchema<unknown, Action>

  /** What the lobby may show of the settings. Those who steer may need more, to fill in the form. */
  setup(settings: Settings, steers?: boolean): Setup
  start(players: readonly Player[], context: Context<Settings, Cue>): State | Refusal
  act(state: State, who: Who, action: Action, context: Context<Settings, Cue>): State | Refusal
  /** A stream's actions are published once a tick, and not each at once. */
  isStream?(action: Action): boolean
  nextDeadline(state: State): number | null
  /** Called once for each deadline that passes, in order. It must move `nextDeadline` on. */
  advance(state: State, context: Context<Settings, Cue>): State
  /** Called for every seat, in this match or not. */
  presence(
    state: State,
    seat: SeatId,
    change: PresenceChange,
    context: Context<Settings, Cue>,
  ): State
  view(state: State, who: Who, settings: Settings): View
  /** The seat is dealt into the round in play, so its device may not take over another seat. */
  isPlaying(state: State, seat: SeatId): boolean
  finished(state: State): boolean
  /**
   * The ranking for the evening's table, read once: when the match finishes, or when the host
   * ends it. Empty while the match counts for nothing.
   */
  standings(state: State): Standings
}

/** Groups seats by score, the highest first. */
export function rankByScore(scores: Readonly<Record<SeatId, number>>): Standings {
  const seats = Object.keys(scores)
  const levels = [...new Set(Object.values(scores))].sort((a, b) => b - a)
  return levels.map((level) => seats.filter((seat) => scores[seat] === level))
}
