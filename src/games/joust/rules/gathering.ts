import { dealable, type SeatId } from '../../../engine/player'
import { awaited } from '../../kit/rules/ready'
import type { JoustRefusal } from './actions'
import { PLAYERS } from './info'
import { MODES } from './modes/list'
import { dealRoles } from './roles/deal'
import { newRound } from './round'
import type { Entrant, JoustContext, State } from './state'
import { allInOneTeam, dealTeams, type Lineup } from './teams'

type SeatStatus = Pick<Entrant, 'seat' | 'status'>

function seatsOf(entrants: readonly SeatStatus[], status?: Entrant['status']): SeatId[] {
  return entrants.filter((each) => !status || each.status === status).map(({ seat }) => seat)
}

export function statusOf(
  entrants: readonly SeatStatus[],
  seat: SeatId | null,
): Entrant['status'] | undefined {
  return entrants.find((entrant) => entrant.seat === seat)?.status
}

/** Those who have said neither that they are ready nor that they only watch. */
export function awaitedEntrants(entrants: readonly SeatStatus[]): SeatId[] {
  return awaited(seatsOf(entrants), (seat) => statusOf(entrants, seat) !== 'waiting')
}

function withRoles(entrants: readonly Entrant[], context: JoustContext): readonly Entrant[] {
  const { gameMode, roles } = context.settings
  return MODES[gameMode].dealsRoles ? dealRoles(entrants, roles, context.random) : entrants
}

export function newEntrant(seat: SeatId, status: Entrant['status'] = 'waiting'): Entrant {
  return { seat, status, role: null }
}

/** Seats that could play a round that began now. */
export function eligibleSeats(context: JoustContext): SeatId[] {
  const players = { max: context.players.length }
  return dealable(context.players, { players }).map(({ id }) => id)
}

/** Why a round cannot begin with those who are ready, or null if it can. */
export function obstacle(entrants: readonly Entrant[], teams: Lineup): JoustRefusal | null {
  const ready = seatsOf(entrants, 'ready')
  if (ready.length < PLAYERS.min) return 'too-few-ready'
  return allInOneTeam(ready, teams) ? 'one-team' : null
}

export function stillEligible(entrants: readonly Entrant[], context: JoustContext): Entrant[] {
  const eligible = new Set(eligibleSeats(context))
  return entrants.filter(({ seat }) => eligible.has(seat))
}

/** Starts the countdown for those who are ready. */
export function begin(state: State, entrants: readonly Entrant[], context: JoustContext): State {
  const ready = entrants.filter(({ status }) => status === 'ready')
  const round = newRound(withRoles(ready, context), state.teams, context)
  return { ...state, stage: { phase: 'play', round, watchers: seatsOf(entrants, 'watching') } }
}

/** Waits for these players, with a team and a role for each, and begins once none is missing. */
export function gather(state: State, wanted: readonly Entrant[], context: JoustContext): State {
  const entrants = withRoles(stillEligible(wanted, context), context)
  const dealt = dealTeams(seatsOf(entrants), context.settings.teams, state.teams)
  const next = { ...state, teams: { ...state.teams, ...dealt } }
  const complete = awaitedEntrants(entrants).length === 0
  if (complete && obstacle(entrants, next.teams) === null) return begin(next, entrants, context)
  return { ...next, stage: { phase: 'ready', entrants } }
}

export function withStatus(
  entrants: readonly Entrant[],
  seat: SeatId,
  status: Entrant['status'],
): readonly Entrant[] {
  if (!seatsOf(entrants).includes(seat)) return [...entrants, newEntrant(seat, status)]
  return entrants.map((each) => (each.seat === seat ? { ...each, status } : each))
}
