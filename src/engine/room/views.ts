import type { Who } from '../game'
import type { SeatId } from '../player'
import type { RoomView, Viewer } from '../roomView'
import { guarded } from './match'
import { rosterOf } from './roster'
import { chosenGame, findMember, type Choice, type Room } from './state'

const setups = new WeakMap<Choice, { forAll: unknown; forSteering: unknown }>()

export function roomView(room: Room, steers: boolean): RoomView {
  const { code, locked, hostSeat, remote, choice, match, matches, clock, evening } = room.state
  const { players, spectators } = rosterOf(room)
  return {
    code,
    locked,
    hostSeat,
    remote,
    players,
    spectators,
    game: choice?.game ?? null,
    gameVersion: chosenGame(room)?.version ?? null,
    setup: choice && setupOf(room, choice, steers),
    match: match && { id: match.id, finished: match.counted },
    matches,
    clock,
    evening,
  }
}

export function viewerOf(room: Room, id: SeatId | null, hosts: boolean): Viewer {
  const { members, hostSeat, remote } = room.state
  const seated = typeof findMember(room, id)?.number === 'number'
  const screen = members.find((member) => member.watching && member.presence === 'present')
  const announces = hostSeat === null || !screen ? hosts : screen.id === id
  const steers = hosts || (seated && id === remote)
  return { id, seat: seated ? id : null, hosts, steers, announces }
}

/** Null in the lobby, and undefined if the game could not make one. */
export function gameView(room: Room, { seat, steers }: Who): unknown {
  const game = chosenGame(room)
  const { match, choice } = room.state
  if (!game || !match) return null
  return guarded(room, undefined, () => game.view(match.state, { seat, steers }, choice?.settings))
}

function setupOf(room: Room, choice: Choice, steers: boolean): unknown {
  let both = setups.get(choice)
  if (!both) {
    const build = (full: boolean): unknown =>
      guarded(room, null, () => chosenGame(room)?.setup(choice.settings, full)) ?? null
    setups.set(choice, (both = { forAll: build(false), forSteering: build(true) }))
  }
  return steers ? both.forSteering : both.forAll
}
