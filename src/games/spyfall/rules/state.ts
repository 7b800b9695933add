import type { Feats } from '../../../engine/feats'
import type { Context, Scores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { awaited } from '../../kit/rules/ready'
import type { Settings } from './settings'
import type { Card, Cue, Ending, Turn, View } from './shapes'

export type BySeat<Value> = Readonly<Record<SeatId, Value>>

export const WINNERS: Readonly<Record<Ending, 'spies' | 'others' | null>> = {
  caught: 'others',
  'wrong-guess': 'others',
  'no-guess': 'others',
  'right-guess': 'spies',
  'wrong-accusation': 'spies',
  'spy-left': null,
  'too-few': null,
  'ended-by-host': null,
}

export interface Secrets {
  readonly place: number
  readonly cards: BySeat<Card>
  /** Of the open vote, or else the last. Null is an abstention. */
  readonly ballots: BySeat<SeatId | null>
  readonly guesses: BySeat<number>
}

/** The parts of the state that everyone is shown as they are. */
type Public = Omit<View, 'longCards' | 'card' | 'ballot' | 'guess' | 'callAgainAt'>

export interface State extends Public {
  /** The locations before this round's, the newest at the end. */
  readonly recent: readonly number[]
  /** The points of each scored round of the match. */
  readonly played: readonly Scores[]
  /** How many rounds of the match have had a winner, scored or not. */
  readonly decided: number
  readonly feats: Feats
  /** When each caller of a failed vote may call another. */
  readonly callAgainAt: BySeat<number>
  readonly secrets: Secrets
}

export type Step = Context<Settings, Cue>

export function isSpy(state: State, seat: SeatId): boolean {
  return state.secrets.cards[seat]?.spy === true
}

export function spiesOf(state: State): SeatId[] {
  return state.round.dealt.filter((seat) => isSpy(state, seat))
}

/** A spy guesses unless this is another's last chance. It holds nothing that is secret. */
export function mayGuess(
  { phase, tally }: Pick<State, 'phase' | 'tally'>,
  spy: SeatId | null,
): boolean {
  return phase.is === 'guess' && (phase.reason !== 'last-chance' || tally?.accused === spy)
}

/** Whom the turn waits for. */
export function turnHolder(turn: Turn): SeatId {
  return turn.question?.to ?? turn.asker
}

/** Whom the role reveal or a vote still waits for. */
export function awaitedPlayers({ phase, round }: Pick<State, 'phase' | 'round'>): SeatId[] {
  if (phase.is !== 'reveal' && phase.is !== 'vote') return []
  const done = phase.is === 'reveal' ? phase.ready : phase.voted
  return awaited(round.players, (seat) => done.includes(seat))
}
