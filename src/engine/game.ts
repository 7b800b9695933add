import type { GenericSchema } from 'valibot'
import type { Feats, Merit } from './feats'
import type { Player, SeatId } from './player'
import type { Random } from './random'

/** Who acts or looks. A table steers and has no seat; a spectator does neither. */
export interface Who {
  readonly seat: SeatId | null
  /** The seat, or else a spectator's own id. A table has neither. */
  readonly id?: SeatId | null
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
  /** See `Game.memory`. It is unchecked. */
  readonly memory?: unknown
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

export type Scores = Readonly<Record<SeatId, number>>

/** How far a match had got after its last finished round. */
export interface Progress {
  readonly rounds: number
  readonly value: unknown
}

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
  /**
   * `played` is what `rounds` gave, if the last match was of this game too. `progress` is that of a
   * match with these settings whose host was lost. It is unchecked.
   */
  start(
    players: readonly Player[],
    context: Context<Settings, Cue>,
    played: readonly Scores[],
    progress?: unknown,
  ): State | Refusal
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
  /** The seat has a part in the round that is being played or shown. */
  isDealtIn(state: State, seat: SeatId): boolean
  /** The seat has been shown a secret that still matters. Everyone may know that it has. */
  knowsSecret?(state: State, seat: SeatId): boolean
  /**
   * Two seats turn out to be one person, who plays on as `into`. This joins their scores, and deals
   * again if both know a secret. `from` then leaves. It is dealt in only if `into` is too.
   */
  merge?(state: State, from: SeatId, into: SeatId, context: Context<Settings, Cue>): State
  /** Names the stretch of play that a pause belongs to. When it changes, the pause is over. */
  stretch?(state: State): string
  finished(state: State): boolean
  /**
   * The ranking for the evening's table, as it stood after the last finished round. Empty while the
   * match counts for nothing. It holds no secret, since stand-ins are sent it.
   */
  standings(state: State): Standings
  /**
   * The points of each scored round, for a game whose match goes on until another game is played.
   * Someone who is here but not in `standings` earns on the evening's table, and is worth nothing.
   */
  rounds?(state: State): readonly Scores[]
  /** With `rounds`: how many have been decided, scored or not. A programme's match ends by it. */
  decided?(state: State): number
  /** What players did since `start`, in rounds that are over. Stand-ins are sent it too. */
  feats?(state: State): Feats
  /** The finale's awards, by their ids in `feats`. Figures of equal merit must read the same. */
  readonly awards?: Readonly<Record<string, Merit>>
  /**
   * What the next match of this game in a programme should know, whose settings were fixed before
   * this one was played. It comes back as the context's `memory`.
   */
  memory?(state: State): unknown
  /**
   * For a game with several rounds to a match: what `start` needs to carry on after the last that
   * was finished. Stand-ins are sent it, so it holds no secret and changes only between rounds.
   */
  progress?(state: State): Progress
  /** What a player's device should store of this match, even if it sleeps through the result. */
  keepsake?(state: State, seat: SeatId): unknown
}

/** Groups seats by score, the highest first. */
export function rankByScore(scores: Scores): Standings {
  const seats = Object.keys(scores)
  const levels = [...new Set(Object.values(scores))].sort((a, b) => b - a)
  return levels.map((level) => seats.filter((seat) => scores[seat] === level))
}

/** 1 for the highest score. Those who are level share a place, and the next places are left out. */
export function placeIn(scores: Scores, seat: SeatId): number {
  const own = scores[seat] ?? 0
  return 1 + Object.values(scores).filter((other) => other > own).length
}

export function addScores(all: readonly Scores[]): Scores {
  const totals: Record<SeatId, number> = {}
  for (const scores of all) {
    for (const [seat, points] of Object.entries(scores)) totals[seat] = (totals[seat] ?? 0) + points
  }
  return totals
}

/** One person held both seats. If both scored, the better score counts, since they played once. */
export function mergeScores(
  scores: Scores,
  from: SeatId,
  into: SeatId,
  join: (one: number, other: number) => number = Math.max,
): Scores {
  const { [from]: moved, ...rest } = scores
  return moved === undefined ? scores : { ...rest, [into]: join(moved, rest[into] ?? 0) }
}
