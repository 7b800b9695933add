import type { SeatId } from '../../../../engine/player'
import type { Random } from '../../../../engine/random'
import type { Shape } from '../../../../engine/shapes'
import type { PartId, RoundModeId } from '../ids'
import type { Preferences } from '../settings'
import type { Span } from '../shapes'
import type { Fighter, JoustContext, Round } from '../state'
import type { Member } from '../teams'

export type TeamCount = Preferences['teams']

/** How well each player did. Only the order matters, and more is better. */
export type Merit = (fighter: Fighter) => number

/** What the lobby needs to know of a mode. */
export interface Offer {
  readonly minPlayers: number
  /** The numbers of teams that a host can choose. The first stands in for any other. */
  readonly teamChoices?: readonly [TeamCount, ...TeamCount[]]
  /** It has no rounds of its own, and draws one of these for each. */
  pool?(settings: Preferences): RoundModeId[]
}

/** Sides that are dealt while players get ready, and shown to each behind a cover. */
export interface SecretSides {
  readonly covert: PartId
  readonly rest: PartId
  readonly knowEachOther?: boolean
  /** For those on the covert side. */
  readonly limitFactor?: number
  /** Gives the covert side. */
  deal(players: readonly Member[], random: Random): SeatId[]
}

/** What a base has said. */
export interface BaseNews {
  readonly base: number
  /** How long it has been in touch since it last spoke: 0 if it was cut off. */
  readonly heardMs: number
  /** The team whose patch was tapped. */
  readonly takenBy: number | null
}

/**
 * One way to play a round. `Own` is its state, and `Scene` what every screen is shown of that. It
 * leaves out the hooks that it does not need.
 */
export interface Mode<Own = unknown, Scene = unknown> extends Offer {
  /** How many teams it draws for each round, in place of the host's. */
  drawsTeams?(players: number): number
  readonly dealsRoles?: boolean
  readonly sides?: SecretSides
  /** The host chooses how long a round is. */
  readonly usesDuration?: boolean
  lastsMs?(players: number): number
  /** After two minutes, everyone takes damage. */
  readonly hasStandoff?: boolean
  /** Without it, death is final. */
  readonly respawnMs?: number
  /** Deaths are shown, and absence adds to them instead of putting a player out. */
  readonly countsDeaths?: boolean

  start?(round: Round, context: JoustContext): Round<Own>
  /** A player has died, was put out for absence, or has left. The round has them as that left them. */
  fell?(round: Round<Own>, fighter: Fighter, at: number, context: JoustContext): Round<Own>
  respawned?(round: Round<Own>, fighter: Fighter, context: JoustContext): Round<Own>
  /** `tick` is called once the time that `due` gives has come. */
  due?(round: Round<Own>): number
  tick?(round: Round<Own>, context: JoustContext): Round<Own>
  /** A mode that has this needs a base. */
  atBase?(round: Round<Own>, news: BaseNews, context: JoustContext): Round<Own>
  /** As of `at`, there is nothing left to play for. */
  decided?(round: Round<Own>, at: number): boolean

  merit(round: Round<Own>): Merit
  /**
   * How well a team did against another, from their members' merits. The higher beats the lower.
   * Without it, players score for themselves, and can beat a team-mate.
   */
  teamMerit?(own: readonly number[], others: readonly number[]): number
  /** A figure of the mode's own, for the scoreboard. */
  tally?(round: Round<Own>, fighter: Fighter): number

  /** What everyone may know a player to be. */
  part?(round: Round<Own>, fighter: Fighter): PartId | null
  /** What the table's timer counts, if not the round. */
  lap?(round: Round<Own>): Span | null
  readonly scene?: { readonly shape: Shape<Scene>; of(round: Round<Own>): Scene }
}
