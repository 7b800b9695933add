import type { Match } from '../../manifest'
import type { Action } from '../rules/actions'
import type { Cue } from '../rules/state'
import type { JoustView, PlayView } from '../rules/viewTypes'

export type JoustMatch = Match<JoustView, Action, Cue>

/** How often a screen looks at the room's clock. */
export const GLANCE_MS = 100

export function playOf(match: JoustMatch): PlayView | null {
  const view = match.view.value
  return view.phase === 'play' ? view : null
}
