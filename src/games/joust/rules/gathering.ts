import { dealable, type SeatId } from '../../../engine/player'
import type { JoustRefusal } from './actions'
import { PLAYERS } from './info'
import { MODES } from './modes/list'
import { dealRoles, deckOf } from './roles/deal'
import { newRound } from './round'
import type { EntrantView } from './shapes'
import type { Entrant, JoustContext, State } from './state'
import { allInOneTeam, dealTeams, evenOut, type Lineup } from './teams'

type Status = EntrantView['status']

export function newEntrant(seat: SeatId, changes: Partial<Entrant> = {}): Entrant {
  return { seat, status: 'waiting', hidden: false, dropped: false, role: null, ...changes }
}

/** Whatever they last said, someone whose phone is locked or silent cannot play. */
export function shownStatus({ status, hidden, dropped }: Entrant): Status {
  return status !== 'watching' && (hidden || dropped) ? 'away' : status
}

function seatsWith(entrants: readonly Entrant[], ...wanted: Status[]): SeatId[] {
  return wanted.flatMap((status) =>
    entrants.filter((each) => shownStatus(each) === status).map(({ seat }) => seat),
  )
}

export function statusOf(
  entrants: readonly EntrantView[],
  seat: SeatId | null,
): Status | undefined {
  return entrants.find((entrant) => entrant.seat === seat)?.status
}

export function withEntrant(
  entrants: readonly Entrant[],
  seat: SeatId,
  changes: Partial<Entrant>,
): readonly Entrant[] {
  if (!entrants.some((each) => each.seat === seat)) return [...entrants, newEntrant(seat, changes)]
  return entrants.map((each) => (each.seat === seat ? { ...each, ...changes } : each))
}

/** Seats that could play a round that began now. */
export function eligibleSeats(context: JoustContext): SeatId[] {
  const players = { max: context.players.length }
  return dealable(context.players, { players }).map(({ id }) => id)
}

/** The entrants as the room has them now. */
export function stillEligible(entrants: readonly Entrant[], context: JoustContext): Entrant[] {
  const eligible = new Set(eligibleSeats(context))
  const isDropped = (seat: SeatId): boolean =>
    context.players.some(({ id, presence }) => id === seat && presence === 'dropped')
  return entrants
    .filter(({ seat }) => eligible.has(seat))
    .map((entrant) => ({ ...entrant, dropped: isDropped(entrant.seat) }))
}

/** Why a round cannot begin with those who are ready, or null if it can. */
export function obstacle(entrants: readonly Entrant[], teams: Lineup): JoustRefusal | null {
  const ready = seatsWith(entrants, 'ready')
  if (ready.length < PLAYERS.min) return 'too-few-ready'
  return allInOneTeam(ready, teams) ? 'one-team' : null
}

/** A watcher holds no role. Someone who is away keeps the one that they have, and gets no other. */
function withRoles(entrants: readonly Entrant[], context: JoustContext): readonly Entrant[] {
  const { settings, random } = context
  if (!MODES[settings.gameMode].dealsRoles) return entrants
  const holders = entrants.filter((each) =>
    shownStatus(each) === 'away' ? each.role !== null : each.status !== 'watching',
  )
  const dealt = dealRoles(holders, deckOf(settings), random)
  return entrants.map(
    (each) => dealt.find(({ seat }) => seat === each.seat) ?? { ...each, role: null },
  )
}

/**
 * Teams for all who may play. Until a round has been scored they are kept even, around those who
 * were placed by hand. After that a player is moved only when there would be no one to play against.
 */
function withTeams(state: State, entrants: readonly Entrant[], context: JoustContext): State {
  const { teams: count, lineup: placed } = context.settings
  const inOrder = entrants.filter(({ status }) => status !== 'watching').map(({ seat }) => seat)
  const dealt = dealTeams(inOrder, count, state.teams)
  const seats = seatsWith(entrants, 'ready', 'waiting', 'away')
  const free = state.last ? [] : seats.filter((seat) => placed[seat] === undefined)
  const movable = allInOneTeam(seats, dealt) ? seats : free
  return { ...state, teams: { ...state.teams, ...evenOut(dealt, count, movable) } }
}

export function dealReadyIntoTeams(
  state: State,
  entrants: readonly Entrant[],
  context: JoustContext,
): State {
  const { teams: count } = context.settings
  const ready = seatsWith(entrants, 'ready')
  const even = evenOut(dealTeams(ready, count, state.teams), count, ready)
  return gather({ ...state, teams: { ...state.teams, ...even } }, entrants, context)
}

/** Starts the countdown for those who are ready. */
export function begin(state: State, entrants: readonly Entrant[], context: JoustContext): State {
  const ready = entrants.filter((each) => shownStatus(each) === 'ready')
  const round = newRound(withRoles(ready, context), state.teams, context)
  const bench = entrants.filter((each) => !ready.includes(each))
  return { ...state, stage: { phase: 'play', round, bench } }
}

/** Waits for those who can play, with a team and a role for each, and begins once none is missing. */
export function gather(state: State, wanted: readonly Entrant[], context: JoustContext): State {
  const entrants = withRoles(stillEligible(wanted, context), context)
  const holders = entrants.filter(({ role }) => role !== null).map(({ seat }) => seat)
  const briefed = [...new Set([...state.briefed, ...holders])]
  const next = { ...withTeams(state, entrants, context), briefed }
  const complete = seatsWith(entrants, 'waiting').length === 0 && !obstacle(entrants, next.teams)
  if (complete && !entrants.some(({ dropped }) => dropped)) return begin(next, entrants, context)
  // A room that is reopened has everyone dropped, and must not begin with the first two to be back.
  const beginsAt = complete ? context.now + 1 : null
  return { ...next, stage: { phase: 'ready', entrants, beginsAt } }
}
