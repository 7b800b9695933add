import type { Game, Who } from '../../src/engine/game'
import type { Random } from '../../src/engine/random'
import type { Shapes } from '../../src/engine/shapes'

/** What the simulator must know of a game to play it and to judge it. Checks throw when they fail. */
export interface GameModel<Settings = unknown, State = unknown, Action = unknown, View = unknown> {
  readonly game: Game<Settings, State, Action, View>
  readonly shapes: Shapes<View>
  /** Valid settings of every kind, for short games. */
  settings(random: Random): unknown
  /** What this viewer might do next, from its view alone. Random play must reach every ending. */
  move(view: View, who: Who, now: number, random: Random): Action | null
  /** The host's way on, when everyone else does nothing. Null while only time need pass. */
  hostMove(view: View, who: Who): Action | null
  /** A round or the match has reached its result. */
  ended(state: State): boolean
  /** The same state, with every secret that `who` may not know changed. */
  twin(state: State, who: Who, settings: Settings, random: Random): State
  /** A cue that was sent to `who` holds nothing that they may not know. */
  checkCue(cue: unknown, who: Who, state: State): void
  /** An accepted action counted, and counted once. */
  checkAction(before: State, after: State, who: Who, action: Action): void
  /** The secret that this view shows, under a name for its deal. Nobody may be shown two of one deal. */
  secretIn?(view: View): { deal: string; secret: string } | null
  /** Two seats became one, and nothing secret passed from one to the other. */
  checkMerge?(before: State, after: State, from: string, into: string): void
  /** Across any step, the scores add up, and changed only as the rules say. */
  checkStep(before: State, after: State, settings: Settings): void
}
