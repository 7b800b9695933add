import type { Context } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { Options, Settings } from './settings'

export type BySeat<Value> = Readonly<Record<SeatId, Value>>

/** A location as everyone may know it: without its roles. It is named by its index in the list. */
export interface Place {
  readonly name: string
  readonly icon: string | null
}

export type Card =
  | { readonly spy: true }
  | { readonly spy: false; readonly place: number; readonly role: string | null }

export interface Round {
  readonly number: number
  /** Random, so that a phone can tell its marks from those of a round in another room. */
  readonly key: number
  readonly dealt: readonly SeatId[]
  /** Those who were dealt in and are not gone. */
  readonly players: readonly SeatId[]
  readonly spies: number
}

export interface Turn {
  readonly number: number
  readonly asker: SeatId
  /** Who passed the turn on by asking. Null for the first turn, and after a skip. */
  readonly from: SeatId | null
  /** A typed question that waits for its answer. */
  readonly question: { readonly to: SeatId; readonly text: string } | null
}

export interface Exchange {
  readonly turn: number
  readonly asker: SeatId
  readonly asked: SeatId
  readonly question: string
  /** Null if the turn was skipped. */
  readonly answer: string | null
}

/** The count of a vote that has closed. */
export interface Tally {
  readonly vote: number
  readonly at: number
  readonly counts: BySeat<number>
  /** Who has a majority, if anyone does. */
  readonly accused: SeatId | null
}

export const GUESS_REASONS = ['time-up', 'wrong-accusation', 'early-guess', 'last-chance'] as const
export type GuessReason = (typeof GUESS_REASONS)[number]

export const WINNERS = {
  caught: 'others',
  'wrong-guess': 'others',
  'no-guess': 'others',
  'right-guess': 'spies',
  'wrong-accusation': 'spies',
  'spy-left': null,
  'too-few': null,
  'ended-by-host': null,
} as const

export type Ending = keyof typeof WINNERS

export interface Result {
  readonly is: 'result'
  readonly at: number
  readonly ending: Ending
  readonly place: number
  readonly cards: BySeat<Card>
  readonly guesses: BySeat<number>
  /** What this round added to the scores. */
  readonly points: BySeat<number>
}

export interface Vote {
  readonly is: 'vote'
  readonly endsAt: number
  readonly timeUp: boolean
  readonly caller: SeatId
  readonly voted: readonly SeatId[]
}

/** Everyone may know all of a phase. */
export type Phase =
  | { readonly is: 'reveal'; readonly ready: readonly SeatId[] }
  | { readonly is: 'questions'; readonly endsAt: number }
  | Vote
  | { readonly is: 'guess'; readonly endsAt: number; readonly reason: GuessReason }
  | Result

export interface Secrets {
  readonly place: number
  readonly cards: BySeat<Card>
  /** Of the open vote, or else the last. Null is an abstention. */
  readonly ballots: BySeat<SeatId | null>
  readonly guesses: BySeat<number>
}

export interface State {
  readonly places: readonly Place[]
  readonly options: Options
  /** The locations before this round's, the newest at the end. */
  readonly recent: readonly number[]
  readonly scores: BySeat<number>
  readonly round: Round
  readonly phase: Phase
  /** Null until the questions begin. */
  readonly turn: Turn | null
  readonly log: readonly Exchange[]
  /** How many votes have been called in this round. */
  readonly votes: number
  readonly tally: Tally | null
  /** When each caller of a failed vote may call another. */
  readonly callAgainAt: BySeat<number>
  readonly secrets: Secrets
}

/** Every cue goes to everyone, so that no phone sounds unlike the rest. */
export type Cue =
  | { readonly type: 'time-added'; readonly seconds: number }
  | { readonly type: 'turn-skipped'; readonly seat: SeatId }
  | { readonly type: 'time-up' }

export type Step = Context<Settings, Cue>

export function isSpy(state: State, seat: SeatId): boolean {
  return state.secrets.cards[seat]?.spy === true
}

export function spiesOf(state: State): SeatId[] {
  return state.round.dealt.filter((seat) => isSpy(state, seat))
}

/** Whom the turn waits for. */
export function turnHolder(turn: Turn): SeatId {
  return turn.question?.to ?? turn.asker
}
