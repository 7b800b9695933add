import { shallowReactive, watch } from 'vue'
import type { SeatId } from '../../../engine/player'
import type { Match } from '../../manifest'
import type { Action } from '../rules/actions'
import { GUESS_MS } from '../rules/limits'
import type { Cue, Tally, View } from '../rules/shapes'

export type SpyfallMatch = Match<View, Action, Cue>

type AnyRound<Each> = Each extends Action ? Omit<Each, 'round'> & { round?: number } : never
/** An action, of the present round unless it names one. */
export type Move = AnyRound<Action>

/** What every Spyfall component is handed. It stays the same object for as long as its screen. */
export interface Play {
  readonly match: SpyfallMatch
  /** Tracked field by field, so that a new turn redraws only what reads the turn. */
  readonly view: View
  send(move: Move): void
  name(seat: SeatId): string
}

export function usePlay(match: SpyfallMatch): Play {
  const view = shallowReactive({ ...match.view.value })
  watch(match.view, (next) => Object.assign(view, next), { flush: 'sync' })
  return {
    match,
    view,
    send: (move) => match.send({ ...move, round: move.round ?? view.round.number }),
    name: (seat) => match.player(seat).name,
  }
}

/** Asks a spoken question, which passes the turn. */
export function askAloud({ view, send }: Play, to: SeatId): void {
  if (view.turn) send({ type: 'ask', turn: view.turn.number, to })
}

/** The other players who are still in the round. */
export function othersOf({ match, view }: Play): SeatId[] {
  return view.round.players.filter((seat) => seat !== match.seat)
}

/** The seats that are played on this device in this round, when it is passed from hand to hand. */
export function passedSeats({ match, view }: Play): SeatId[] {
  const isHere = (seat: SeatId): boolean =>
    match.carries.includes(seat) && match.player(seat).kind === 'local'
  const local = view.round.dealt.filter(isHere)
  if (local.length === 0) return []
  return view.round.dealt.filter((seat) => seat === match.seat || local.includes(seat))
}

/** The count of the vote that ended the questions, if one did. */
export function decidingTally({ phase, tally }: View): Tally | null {
  const ledToGuess = phase.is === 'guess' && tally?.at === phase.endsAt - GUESS_MS
  return tally?.accused || ledToGuess ? tally : null
}
