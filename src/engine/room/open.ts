import { runClock } from '../clock'
import { drawCode } from '../code'
import { addMember } from './seats'
import { update, type Room, type RoomState } from './state'

export type Surroundings = Pick<Room, 'games' | 'random' | 'onFault'>

/** A room at host time 0. With no name, the host is a table. Throws for a name that is refused. */
export function openRoom(surroundings: Surroundings, hostName: string | null): Room {
  const room = roomFrom(surroundings, {
    code: drawCode(surroundings.random),
    locked: false,
    closed: false,
    hostSeat: null,
    members: [],
    arrivals: 0,
    voidTokens: [],
    choice: null,
    match: null,
    matches: 0,
    clock: runClock({ floor: 0, shift: null }, 0),
    evening: {},
  })
  if (hostName === null) return room
  const host = addMember(room, { name: hostName, kind: 'device', token: null, watching: false })
  if (typeof host === 'string') throw new RangeError(`The host's name was refused: ${host}`)
  update(room, { hostSeat: host.id })
  return room
}

export function roomFrom(surroundings: Surroundings, state: RoomState): Room {
  return { ...surroundings, state, hostTime: 0, cues: [], stalled: undefined }
}
