import type { Who } from '../game'
import type { SeatId } from '../player'
import type { RoomView, Viewer } from '../roomView'
import { guarded } from './match'
import { rosterOf } from './roster'
import { chosenGame, findMember, type Choice, type Room } from './state'

const setups = new WeakMap<Choice, unknown>()

export function roomView(room: Room): RoomView {
  const { code, locked, hostSeat, members, choice, match, matches, clock, evening } = room.state
  const { players, spectators } = rosterOf(members)
  return {
    code,
    locked,
    hostSeat,
    players,
    spectators,
    game: choice?.game ?? null,
    setup: choice && setupOf(room, choice),
    match: match && { id: match.id, finished: match.counted },
    matches,
    clock,
    evening,
  }
}

export function viewerOf(room: Room, id: SeatId | null, host: boolean): Viewer {
  const { members, hostSeat } = room.state
  const seated = typeof findMember(room, id)?.number === 'number'
  const screen = members.find((member) => member.watching && member.presence === 'present')
  const announces = hostSeat === null || !screen ? host : screen.id === id
  return { id, seat: seated ? id : null, host, announces }
}

/** Null in the lobby, and undefined if the game could not make one. */
export function gameView(room: Room, { seat, host }: Who): unknown {
  const game = chosenGame(room)
  const { match, choice } = room.state
  if (!game || !match) return null
  return guarded(room, undefined, () => game.view(match.state, { seat, host }, choice?.settings))
}

function setupOf(room: Room, choice: Choice): unknown {
  if (!setups.has(choice)) {
    setups.set(choice, guarded(room, null, () => chosenGame(room)?.setup(choice.settings)) ?? null)
  }
  return setups.get(choice)
}
