import type { SeatId } from '../../../engine/player'
import type { Match } from '../../manifest'
import type { Action } from '../rules/actions'
import type { Cue, JoustView, PlayView } from '../rules/shapes'

export type JoustMatch = Match<JoustView, Action, Cue>

export function playOf(match: JoustMatch): PlayView | null {
  const view = match.view.value
  return view.phase === 'play' ? view : null
}

export function namesIn(match: JoustMatch): (seat: SeatId) => string {
  return (seat) => match.player(seat).name
}
