// Who is in which team, while players get ready.
import type { SeatId } from '../../../engine/player'
import { shuffled } from '../../../engine/random'
import { seatsWith } from './entrants'
import { chosenTeams, MODES, teamsLast } from './modes/list'
import type { Entrant, JoustContext, State } from './state'
import { allInOneTeam, dealTeams, evenOut, type Lineup } from './teams'

/**
 * The host's teams, for all who may play. Until a round has been scored they are kept even, around
 * those who were placed by hand. After that a player is moved only when there would be no one to
 * play against.
 */
function lastingTeams(state: State, entrants: readonly Entrant[], context: JoustContext): Lineup {
  const { settings } = context
  const count = chosenTeams(MODES[state.mode], settings)
  const inOrder = entrants.filter(({ status }) => status !== 'watching').map(({ seat }) => seat)
  const dealt = dealTeams(inOrder, count, state.teams)
  const seats = seatsWith(entrants, 'ready', 'waiting', 'away')
  const free = state.last ? [] : seats.filter((seat) => settings.lineup[seat] === undefined)
  const movable = allInOneTeam(seats, dealt) ? seats : free
  return { ...state.teams, ...evenOut(dealt, count, movable) }
}

/** Even teams of just these seats, which moves as few of them as it can. */
export function evenTeams(state: State, seats: readonly SeatId[], context: JoustContext): Lineup {
  const mode = MODES[state.mode]
  const chosen = chosenTeams(mode, context.settings)
  // Unless the host could see it coming, nobody is made a team of one among several.
  const most = teamsLast(context.settings) ? chosen : Math.max(2, Math.floor(seats.length / 2))
  const count = mode.drawsTeams?.(seats.length) ?? Math.min(chosen, most)
  return evenOut(dealTeams(seats, count, state.teams), count, seats)
}

/** `players` are those of the entrants who are being dealt in. */
export function lineupFor(
  state: State,
  entrants: readonly Entrant[],
  players: readonly SeatId[],
  context: JoustContext,
): Lineup {
  if (teamsLast(context.settings)) return lastingTeams(state, entrants, context)
  return evenTeams(state, shuffled(context.random, players), context)
}
