import { compareLists } from '../feats'
import { MAX_STAND_INS } from '../limits'
import { diff } from '../patch'
import type { SeatId } from '../player'
import { FIRST_REIGN } from '../reign'
import type { Helm } from '../roomView'
import { chosenGame, findMember, update, type DeviceRecord, type Member, type Room } from './state'

export const NO_HELM: Helm = {
  reign: FIRST_REIGN,
  story: '',
  voided: false,
  standIns: [],
  able: [],
  move: null,
}

const UNSEEN: DeviceRecord = { link: 0, standsIn: false, breaks: 0 }

const helms = new WeakMap<Room, { from: unknown[]; helm: Helm }>()
const reviewed = new WeakSet<Helm>()

/** A new link, or a silence, counts against a device when stand-ins are picked. */
export function noteBreak(room: Room, id: SeatId, changes: Partial<DeviceRecord> = {}): void {
  const record = room.devices.get(id) ?? UNSEEN
  const kept = [...room.devices].filter(([other]) => findMember(room, other))
  room.devices = new Map([...kept, [id, { ...record, ...changes, breaks: record.breaks + 1 }]])
}

/** The guests whose devices could run the room as it is now. */
export function ableToHost(room: Room): Member[] {
  const game = chosenGame(room)
  return room.state.members.filter(
    ({ id, presence, outside, games }) =>
      presence === 'present' &&
      !outside &&
      id !== room.state.hostSeat &&
      room.devices.get(id)?.standsIn &&
      (!game || games?.[game.id] === game.version),
  )
}

/**
 * The guest that the room is moving to comes first, then screens that watch, then the steadiest. A
 * stand-in keeps its place among its equals, since a change costs everyone a spare. One that has
 * dropped stays listed until there is another, so that a host who reloads can still name it.
 */
export function pickStandIns(room: Room): void {
  const helm = helmOf(room)
  if (reviewed.has(helm)) return
  reviewed.add(helm)
  const { standIns, move } = room.state
  const merit = ({ id, watching }: Member): number[] => [
    id === move?.to ? 0 : 1,
    watching ? 0 : 1,
    standIns.includes(id) ? standIns.indexOf(id) : MAX_STAND_INS,
    room.devices.get(id)?.breaks ?? 0,
  ]
  const able = ableToHost(room).sort((one, other) => compareLists(merit(one), merit(other)))
  const dropped = standIns.filter((id) => findMember(room, id)?.presence === 'dropped')
  const picked = [...able.map(({ id }) => id), ...dropped].slice(0, MAX_STAND_INS)
  if (diff(standIns, picked) !== undefined) update(room, { standIns: picked })
}

/** It is the same object until something that it is made from changes. */
export function helmOf(room: Room): Helm {
  const { reign, story, voided, standIns, move, members, choice } = room.state
  const from = [voided, standIns, move, members, choice, room.devices]
  const known = helms.get(room)
  if (known?.from.every((part, at) => part === from[at])) return known.helm
  const helm: Helm = {
    ...{ reign, story, voided },
    standIns: standIns.map((id) => ({ id, link: room.devices.get(id)?.link ?? 0 })),
    able: ableToHost(room).map(({ id }) => id),
    move: move && { to: move.to, asking: move.stage === 'asking' },
  }
  helms.set(room, { from, helm })
  return helm
}
