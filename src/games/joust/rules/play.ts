import { refuse, STALE, type Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { Action } from './actions'
import { hide } from './attendance'
import { hasEnded } from './death'
import { fighterAt, outAt, withFighter } from './fighter'
import { gather, newEntrant } from './gathering'
import { MODES } from './modes/list'
import { applyReading, isTimely } from './reading'
import { roleOf } from './roles/list'
import { applyAbsenceOrRespawn } from './round'
import { addPoints, scoreRound } from './score'
import type { Fighter, JoustContext, Round, State } from './state'

export function actInRound(
  round: Round,
  fighter: Fighter,
  action: Action,
  context: JoustContext,
): Round | Refusal {
  const { now } = context
  if (action.type === 'move') {
    return isTimely(fighter, action.at, now)
      ? applyReading(round, fighter, action, context)
      : refuse(STALE)
  }
  if (outAt(fighter) !== Infinity || hasEnded(round, now)) return refuse(STALE)
  const playing = !context.paused && now >= round.startsAt
  if (action.type === 'away') {
    const hidden = { ...fighter, attendance: hide(fighter.attendance, now, playing) }
    const next = withFighter(round, hidden)
    return playing ? applyAbsenceOrRespawn(next, hidden, context) : next
  }
  if (action.type !== 'power' || !playing) return refuse(STALE)
  const empowered = roleOf(fighter.role).tap?.(fighter, now)
  return empowered ? withFighter(round, empowered) : refuse('no-power')
}

/** Scores a round, and goes on to the next or to the end of the match. */
export function settle(
  state: State,
  round: Round,
  watchers: readonly SeatId[],
  context: JoustContext,
): State {
  const scores = scoreRound(round, MODES[context.settings.gameMode])
  const totalPoints = addPoints(state.totalPoints, scores)
  const scored = { ...state, totalPoints, last: { number: state.number, scores } }
  if (state.number >= context.settings.roundCount) return { ...scored, stage: { phase: 'over' } }
  // Someone who was left out and is still dropped is not waited for a second time.
  const entrants = context.players
    .filter(({ id, presence }) => presence === 'present' || fighterAt(round, id))
    .map(({ id }) => newEntrant(id, watchers.includes(id) ? 'watching' : 'waiting'))
  return gather({ ...scored, number: state.number + 1 }, entrants, context)
}
