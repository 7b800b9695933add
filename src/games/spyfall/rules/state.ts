import type { Feats } from '../../../engine/feats'
import type { Context, Scores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { awaited } from '../../kit/rules/ready'
import type { Settings } from './settings'
import type { Card, CircleView, Cue, Ending, Turn, View } from './shapes'

export type BySeat<Value> = Readonly<Record<SeatId, Value>>

export const WINNERS: Readonly<Record<Ending, 'spies' | 'others' | null>> = {
  caught: 'others',
  'wrong-guess': 'others',
  'no-guess': 'others',
  'right-guess': 'spies',
  'wrong-accusation': 'spies',
  'all-spies': null,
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
  readonly hunches: BySeat<SeatId>
}

/** One round among some of the players. Unless the group is split, there is one of everyone. */
export interface Circle extends CircleView {
  /** When each caller of a failed vote may call another. */
  readonly callAgainAt: BySeat<number>
  readonly secrets: Secrets
}

/** What one circle is dealt. */
export interface Deal {
  readonly seats: readonly SeatId[]
  readonly place: number
  readonly cards: BySeat<Card>
}

/** Rounds that were dealt ahead, so that each player's cards can go into one code. */
export interface Deck {
  readonly words: readonly string[]
  readonly rounds: readonly (readonly Deal[])[]
  /** The one in play. */
  readonly at: number
  /** Those that have not been shown yet. */
  readonly codes: BySeat<string>
}

export interface State extends Pick<View, 'places' | 'options' | 'scores'> {
  readonly circles: readonly [Circle, ...Circle[]]
  readonly deck: Deck | null
  /** The locations before this round's, the newest at the end. */
  readonly recent: readonly number[]
  /** For those who have just been a spy, in how many rounds running. */
  readonly streaks: BySeat<number>
  /** The points of each scored round of the match. A circle's are in as soon as it has finished. */
  readonly played: readonly Scores[]
  /** How many rounds of the match have had a winner, scored or not. */
  readonly decided: number
  readonly feats: Feats
}

export type Step = Context<Settings, Cue>

export function isSpy(circle: Circle, seat: SeatId): boolean {
  return circle.secrets.cards[seat]?.spy === true
}

export function spiesOf(circle: Circle): SeatId[] {
  return circle.round.dealt.filter((seat) => isSpy(circle, seat))
}

/** Such a round has no location. */
export function areAllSpies(cards: BySeat<Card>): boolean {
  return Object.values(cards).every(({ spy }) => spy)
}

/** The card that its holder is given: for a spy in the dark, that of an honest player elsewhere. */
export function faceOf(card: Card): Card {
  return card.spy && card.decoy ? { spy: false, ...card.decoy } : card
}

export function isOver({ phase }: Pick<CircleView, 'phase'>): boolean {
  return phase.is === 'result'
}

export function circleOf(state: State, seat: SeatId | null | undefined): Circle | undefined {
  return state.circles.find(({ round }) => round.dealt.some((one) => one === seat))
}

export function roundNumber(state: State): number {
  return state.circles[0].round.number
}

/** Watchers can name the spy until the first vote has ended. */
export function takesHunches({ phase, tally }: Pick<CircleView, 'phase' | 'tally'>): boolean {
  return tally === null && phase.is !== 'guess' && phase.is !== 'result'
}

/** A spy guesses unless this is another's last chance. It holds nothing that is secret. */
export function mayGuess(
  { phase, tally }: Pick<CircleView, 'phase' | 'tally'>,
  spy: SeatId | null,
): boolean {
  return phase.is === 'guess' && (phase.reason !== 'last-chance' || tally?.accused === spy)
}

/** Whom the turn waits for. */
export function turnHolder(turn: Turn): SeatId {
  return turn.question?.to ?? turn.asker
}

/** Whom the role reveal or a vote still waits for. */
export function awaitedPlayers({ phase, round }: Pick<CircleView, 'phase' | 'round'>): SeatId[] {
  if (phase.is !== 'reveal' && phase.is !== 'vote') return []
  const done = phase.is === 'reveal' ? phase.ready : phase.voted
  return awaited(round.players, (seat) => done.includes(seat))
}
