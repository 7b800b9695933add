import { shallowReactive, watch } from 'vue'
import type { SeatId } from '../../../engine/player'
import type { Match } from '../../manifest'
import type { Action } from '../rules/actions'
import { GUESS_MS } from '../rules/limits'
import type { CircleView, Cue, Tally, View } from '../rules/shapes'
import { isOver } from '../rules/state'

/** Among more players than this, a phone's buttons shrink. */
export const ROOMY_CHOICES = 7

/** Among more than this, a table gives the players more of its width. */
export const ROOMY_PLAYERS = 12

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

/** With `circle`, the view is of that one, whichever the viewer's own is. */
export function usePlay(match: SpyfallMatch, circle?: number): Play {
  const of = (all: View): View =>
    circle === undefined || circle === all.circle
      ? all
      : { ...all, ...all.circles[circle], circle, card: null }
  const fields: Record<string, unknown> & View = { ...of(match.view.value) }
  const view = shallowReactive(fields)
  function follow(all: View): void {
    const next: Record<string, unknown> = of(all)
    for (const key in next) if (next[key] !== fields[key]) view[key] = next[key]
  }
  watch(match.view, follow, { flush: 'sync' })
  return {
    match,
    view,
    send(move) {
      const where = view.circle > 0 && { circle: view.circle }
      match.send({ ...where, ...move, round: move.round ?? view.round.number })
    },
    name: (seat) => match.player(seat).name,
  }
}

export function circlesOf(view: View): readonly CircleView[] {
  return view.circles.length > 0 ? view.circles : [view]
}

/** The number of a seat's circle, from 0. */
export function circleAt(view: View, seat: SeatId): number {
  return circlesOf(view).findIndex(({ round }) => round.dealt.includes(seat))
}

/** Asks a spoken question, which passes the turn. */
export function askAloud({ view, send }: Play, to: SeatId): void {
  if (view.turn) send({ type: 'ask', turn: view.turn.number, to })
}

/** The other players who are still in the round. */
export function othersOf({ match, view }: Play): SeatId[] {
  return view.round.players.filter((seat) => seat !== match.seat)
}

/** The seats that are still playing this round on this device, when it goes from hand to hand. */
export function passedSeats({ match, view }: Play): SeatId[] {
  const isLocal = (seat: SeatId): boolean =>
    match.carries.includes(seat) && match.player(seat).kind === 'local'
  const circles = circlesOf(view)
  if (!circles.some(({ round }) => round.dealt.some(isLocal))) return []
  return circles
    .flatMap((circle) => (isOver(circle) ? [] : circle.round.players))
    .filter((seat) => seat === match.seat || isLocal(seat))
}

/** The count of the vote that ended the questions, if one did. */
export function decidingTally({ phase, tally }: View): Tally | null {
  const ledToGuess = phase.is === 'guess' && tally?.at === phase.endsAt - GUESS_MS
  return tally?.accused || ledToGuess ? tally : null
}
