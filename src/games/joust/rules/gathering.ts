import type { SeatId } from '../../../engine/player'
import type { JoustRefusal } from './actions'
import { drawMode, lacksBase } from './drawing'
import { seatsWith, shownStatus, stillEligible } from './entrants'
import { evenTeams, lineupFor } from './lineup'
import { MODES, teamsLast } from './modes/list'
import { newRound } from './newRound'
import { dealRoles, deckOf } from './roles/deal'
import { dealSides } from './secretSides'
import type { Settings } from './settings'
import type { Entrant, JoustContext, State } from './state'
import { allInOneTeam } from './teams'

/** Why a round cannot begin with those who are ready, or null if it can. */
export function obstacle(
  { mode, teams, bases }: State,
  entrants: readonly Entrant[],
  settings: Settings,
): JoustRefusal | null {
  const ready = seatsWith(entrants, 'ready')
  if (ready.length < MODES[mode].minPlayers) return 'too-few-ready'
  if (teamsLast(settings) && allInOneTeam(ready, teams)) return 'one-team'
  return lacksBase(mode, bases) ? 'no-base' : null
}

/** Has a role, a side or a team that was dealt for this round alone. */
function holdsDeal(state: State, { seat, role }: Entrant, settings: Settings): boolean {
  if (role !== null || state.sides?.among.some((one) => one.seat === seat)) return true
  return !teamsLast(settings) && seat in state.teams
}

/** Deals these entrants whatever the mode has of sides and roles, and takes them from the others. */
function dealTo(
  state: State,
  entrants: readonly Entrant[],
  seats: readonly SeatId[],
  { settings, random }: JoustContext,
): [State, Entrant[]] {
  const players = entrants
    .filter(({ seat }) => seats.includes(seat))
    .map((entrant) => ({ ...entrant, team: state.teams[entrant.seat] ?? null }))
  const members = players.map(({ seat, team }) => ({ seat, team }))
  const sides = dealSides(state, members, random)
  const roles = MODES[state.mode].dealsRoles ? dealRoles(players, deckOf(settings), random) : []
  const told = [...(sides?.among ?? []), ...roles.filter(({ role }) => role !== null)]
  const briefed = [...new Set([...state.briefed, ...told.map(({ seat }) => seat)])]
  const dealt = entrants.map((each) => {
    return { ...each, role: null, mark: null, ...roles.find(({ seat }) => seat === each.seat) }
  })
  return [{ ...state, sides, briefed }, dealt]
}

export function dealReadyIntoTeams(
  state: State,
  entrants: readonly Entrant[],
  context: JoustContext,
): State {
  const even = evenTeams(state, seatsWith(entrants, 'ready'), context)
  return gather({ ...state, teams: { ...state.teams, ...even } }, entrants, context)
}

/** Starts the countdown for those who are ready. */
export function begin(before: State, entrants: readonly Entrant[], context: JoustContext): State {
  const seats = seatsWith(entrants, 'ready')
  const teams = teamsLast(context.settings) ? before.teams : evenTeams(before, seats, context)
  const [state, dealt] = dealTo({ ...before, teams }, entrants, seats, context)
  const ready = dealt.filter(({ seat }) => seats.includes(seat))
  const bench = dealt.filter((each) => !ready.includes(each))
  return { ...state, stage: { phase: 'play', round: newRound(state, ready, context), bench } }
}

/** Waits for those who can play, with all that is dealt for each, and begins once none is missing. */
export function gather(before: State, wanted: readonly Entrant[], context: JoustContext): State {
  const { settings, now } = context
  const eligible = stillEligible(wanted, context)
  // A watcher is dealt nothing. Someone who is away keeps what they have, and gets nothing new.
  const seats = eligible
    .filter((each) => each.status !== 'watching')
    .filter((each) => shownStatus(each) !== 'away' || holdsDeal(before, each, settings))
    .map(({ seat }) => seat)
  const teams = lineupFor(before, eligible, seats, context)
  const [state, entrants] = dealTo({ ...before, teams }, eligible, seats, context)
  const complete =
    seatsWith(entrants, 'waiting').length === 0 && !obstacle(state, entrants, settings)
  if (complete && !entrants.some(({ dropped }) => dropped)) return begin(state, entrants, context)
  // A room that is reopened has everyone dropped, and must not begin with the first two to be back.
  return { ...state, stage: { phase: 'ready', entrants, beginsAt: complete ? now + 1 : null } }
}

/** The state with a mode drawn for these entrants and nothing dealt yet, or null if they fit none. */
export function withNewMode(
  state: State,
  entrants: readonly Entrant[],
  context: JoustContext,
): State | null {
  const here = seatsWith(stillEligible(entrants, context), 'ready', 'waiting').length
  const mode = drawMode(state, here, context)
  return mode && { ...undealt(state, context.settings), mode, drawn: [...state.drawn, mode] }
}

export function undealt(state: State, settings: Settings): State {
  return { ...state, teams: teamsLast(settings) ? state.teams : {}, sides: null, briefed: [] }
}
