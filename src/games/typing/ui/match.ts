import type { Match } from '../../manifest'
import type { Action } from '../rules/actions'
import type { TypingView } from '../rules/shapes'

export type TypingMatch = Match<TypingView, Action, never>

/** Milliseconds since the run began: negative in the countdown, and null before it. */
export function runTime(match: TypingMatch): number | null {
  const { startsAt } = match.view.value
  return startsAt === null ? null : match.now() - startsAt
}
