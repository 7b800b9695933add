import { refuse, STALE, type Refusal } from '../../../engine/game'
import type { Action } from './actions'
import { hide, show } from './attendance'
import { newEntrant } from './entrants'
import { fighterAt, hasEnded, isOut, isWaiting, withFighter } from './fighter'
import { gather, undealt, withNewMode } from './gathering'
import { applyReading, isTimely } from './reading'
import { roleOf } from './roles/list'
import { applyAbsenceOrRespawn } from './round'
import { withRoundScored } from './score'
import type { Entrant, Fighter, JoustContext, Round, State } from './state'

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
  if (isOut(fighter) || hasEnded(round, now)) return refuse(STALE)
  const playing = !context.paused && now >= round.startsAt && !isWaiting(fighter, now)
  if (action.type === 'away') {
    const hidden = { ...fighter, attendance: hide(fighter.attendance, now, playing) }
    const next = withFighter(round, hidden)
    return playing ? applyAbsenceOrRespawn(next, hidden, context) : next
  }
  if (action.type === 'back') {
    return withFighter(round, { ...fighter, attendance: show(fighter.attendance) })
  }
  if (action.type !== 'power' || !playing) return refuse(STALE)
  const empowered = roleOf(fighter.role).tap?.(fighter, now)
  // Every phone has the button. A refusal's message would show a neighbour whose does nothing.
  return empowered ? withFighter(round, empowered) : round
}

/** Everyone in the room, as the round left them: locked, only watching, or yet to get ready. */
export function entrantsAfter(
  round: Round,
  bench: readonly Entrant[],
  context: JoustContext,
): Entrant[] {
  return context.players.map(({ id }) => {
    const benched = bench.find(({ seat }) => seat === id)
    return newEntrant(id, {
      status: benched?.status === 'watching' ? 'watching' : 'waiting',
      hidden: fighterAt(round, id)?.attendance.hidden ?? benched?.hidden ?? false,
    })
  })
}

/** Scores a round, and goes on to the next or to the end of the match. */
export function settle(
  state: State,
  round: Round,
  bench: readonly Entrant[],
  context: JoustContext,
): State {
  const { settings } = context
  const scored = undealt(withRoundScored(state, round, settings), settings)
  if (state.number >= settings.roundCount) return { ...scored, stage: { phase: 'over' } }
  const next = { ...scored, number: state.number + 1 }
  const entrants = entrantsAfter(round, bench, context)
  return gather(withNewMode(next, entrants, context) ?? next, entrants, context)
}
