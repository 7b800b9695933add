// What people can do while players get ready.
import { NOT_STEERING, Refusal, refuse, STALE, type Who } from '../../../engine/game'
import type { Action } from './actions'
import { withBase, withoutBase } from './bases'
import { eligibleSeats, stillEligible, unready, withEntrant } from './entrants'
import { begin, dealReadyIntoTeams, gather, obstacle, withNewMode } from './gathering'
import type { Entrant, JoustContext, State } from './state'

/** What a phone's word changes about its entrant. */
const SAID: Partial<Record<Action['type'], Partial<Entrant>>> = {
  ready: { status: 'ready', hidden: false },
  watch: { status: 'watching' },
  away: { hidden: true },
  back: { hidden: false },
}

const STEERING: readonly Action['type'][] = ['begin', 'finish', 'dealTeams', 'drawMode']

function steer(
  state: State,
  entrants: readonly Entrant[],
  action: Action,
  context: JoustContext,
): State | Refusal {
  if (action.type === 'finish') return { ...state, stage: { phase: 'over' } }
  if (action.type === 'drawMode') {
    if (action.drawn !== state.drawn.length) return refuse(STALE)
    const next = withNewMode(state, entrants, context)
    if (!next || next.mode === state.mode) return refuse('no-other-mode')
    return gather(next, unready(entrants), context)
  }
  const problem = obstacle(state, entrants, context.settings)
  if (action.type === 'dealTeams') {
    return problem === 'one-team' ? dealReadyIntoTeams(state, entrants, context) : refuse(STALE)
  }
  return problem === null ? begin(state, entrants, context) : refuse(problem)
}

export function actWhileGathering(
  state: State,
  entrants: readonly Entrant[],
  who: Who,
  action: Action,
  context: JoustContext,
): State | Refusal {
  const { seat, steers } = who
  if (STEERING.includes(action.type)) {
    if (!steers) return refuse(NOT_STEERING)
    return steer(state, stillEligible(entrants, context), action, context)
  }
  if (action.type === 'beBase') {
    const next = action.on ? withBase(state, who, context) : withoutBase(state, who)
    if (next instanceof Refusal) return next
    const watches = action.on && seat !== null
    return gather(
      next,
      watches ? withEntrant(entrants, seat, { status: 'watching' }) : entrants,
      context,
    )
  }
  const said = SAID[action.type]
  if (!said) return refuse(STALE)
  if (seat === null) return refuse('not-playing')
  const plays = action.type === 'ready'
  if (plays && !eligibleSeats(context).includes(seat)) return refuse('not-playing')
  return gather(plays ? withoutBase(state, who) : state, withEntrant(entrants, seat, said), context)
}
