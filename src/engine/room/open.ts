import { runClock } from '../clock'
import { drawCode, drawSecret } from '../code'
import { FIRST_REIGN } from '../reign'
import { NEW_EVENING } from './evening'
import type { Room, RoomState } from './state'

/** What a room needs from outside itself. */
export type Environment = Pick<Room, 'games' | 'random' | 'onFault'>

/** An empty room at host time 0. A playing host takes a seat in it by a hello, as guests do. */
export function openRoom(environment: Environment): Room {
  return roomFrom(environment, {
    code: drawCode(environment.random),
    locked: false,
    asksFirst: false,
    closed: false,
    hostSeat: null,
    remote: null,
    members: [],
    arrivals: 0,
    formers: [],
    choice: null,
    match: null,
    matches: 0,
    lesson: null,
    taught: [],
    clock: runClock({ floor: 0, shift: null }, 0),
    evening: NEW_EVENING,
    programme: null,
    reign: FIRST_REIGN,
    story: '',
    voided: false,
    pact: drawSecret(environment.random),
    tableToken: drawSecret(environment.random),
    standIns: [],
    move: null,
  })
}

export function roomFrom(environment: Environment, state: RoomState): Room {
  return {
    ...environment,
    state,
    hostTime: 0,
    cues: [],
    stalled: undefined,
    content: new Map(),
    offer: null,
    turnedAway: null,
    reach: 'trying',
    gifts: [],
    sensing: [],
    tableLanguage: 'en',
    devices: new Map(),
    arriving: null,
  }
}
