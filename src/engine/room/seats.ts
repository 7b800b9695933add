import { MAX_PLAYERS, MAX_SPECTATORS } from '../limits'
import { distinctName, nameProblem, type NameProblem } from '../name'
import type { SeatId } from '../player'
import { winnings } from './evening'
import { eveningSoFar, tellPresence, type Outcome } from './match'
import {
  findMember,
  NO_CLAIM,
  UNCHOSEN,
  update,
  updateMember,
  type Former,
  type Member,
  type Room,
} from './state'

/** These lists would otherwise grow for as long as people come and go. */
const MAX_GONE_WITH_POINTS = 100
const MAX_GONE_WITHOUT = 20
const MAX_FORMERS_OF_A_KIND = 200

export type Arrival = Pick<Member, 'name' | 'kind' | 'token' | 'watching' | 'games'> & {
  readonly outside?: boolean
  readonly carrier?: SeatId | null
  /** The id that they had before they were gone, under which the evening knows them. */
  readonly was?: SeatId
}

/** Seats an arrival. One who has a device and finds every seat taken becomes a spectator. */
export function addMember(
  room: Room,
  { was, outside = false, carrier = null, ...arrival }: Arrival,
): Member | NameProblem | 'room-full' {
  const problem = nameProblem(arrival.name)
  if (problem) return problem
  const old = room.state.members.find(({ id }) => id === was)
  const number = arrival.watching || outside ? null : freeNumber(room, old?.number)
  const fits = number !== null || outside || (arrival.token !== null && makeRoomToWatch(room))
  if (!fits) return 'room-full'

  const arrivals = room.state.arrivals + 1
  const member: Member = {
    ...UNCHOSEN,
    ...arrival,
    id: was ?? `s${arrivals}`,
    name: distinctName(arrival.name, namesBut(room, null)),
    number,
    pages: [],
    carrier,
    easier: old?.easier ?? false,
    presence: 'present',
    sittingOut: false,
    arrival: was ? (old?.arrival ?? 0) : arrivals,
    heardAfter: arrivals,
    claim: was ? NO_CLAIM : null,
    outside,
    keepsake: null,
  }
  update(room, {
    members: [...room.state.members.filter(({ id }) => id !== was), member],
    formers: room.state.formers.filter(({ token }) => token !== arrival.token),
    arrivals,
  })
  if (number !== null) tellPresence(room, member.id, 'joined')
  return member
}

export function removeMember(room: Room, member: Member, reason?: 'left' | 'removed'): void {
  if (reason && !member.outside) retireToken(room, member, reason)
  updateMember(room, member.id, GONE)
  if (member.id === room.state.remote) update(room, { remote: null })
  if (member.number !== null) tellPresence(room, member.id, 'left')
  bringSeatsFrom(room, member)
  forgetTheGone(room)
  seatTheWaiting(room)
}

export const GONE = {
  presence: 'gone',
  token: null,
  pages: [],
  keepsake: null,
  wantedName: null,
} as const

export function markPresent(room: Room, id: SeatId): void {
  const member = findMember(room, id)
  if (member?.presence !== 'dropped') return
  updateMember(room, id, { presence: 'present' })
  if (member.number === null) seatTheWaiting(room)
  else tellPresence(room, id, 'returned')
  for (const rider of ridersOn(room, id)) markPresent(room, rider.id)
}

/** `heardAfter` is the room's `arrivals` when they were last heard. */
export function markDropped(room: Room, id: SeatId, heardAfter: number): void {
  const member = findMember(room, id)
  if (member?.presence !== 'present') return
  updateMember(room, id, { presence: 'dropped', heardAfter })
  if (member.number !== null) tellPresence(room, id, 'dropped')
  for (const rider of ridersOn(room, id)) markDropped(room, rider.id, heardAfter)
}

function ridersOn(room: Room, id: SeatId): Member[] {
  return room.state.members.filter(({ carrier, presence }) => carrier === id && presence !== 'gone')
}

/** A seat with no phone is played on the host's device from now on. */
export function bringSeat(room: Room, id: SeatId): void {
  updateMember(room, id, { carrier: null })
  markPresent(room, id)
}

/** People with no phone stay in the room when the device that they played on goes. */
export function bringSeatsFrom(room: Room, carrier: Member): void {
  for (const rider of ridersOn(room, carrier.id)) bringSeat(room, rider.id)
}

export function rename(room: Room, member: Member, name: string): Outcome {
  const problem = nameProblem(name)
  if (problem) return problem
  const distinct = distinctName(name, namesBut(room, member))
  updateMember(room, member.id, { name: distinct, wantedName: null })
  return null
}

/** Drops those who are gone, but for those who have scored, and the latest that a screen may name. */
export function forgetTheGone(room: Room): void {
  const { members, match } = room.state
  const gone = members.filter((member) => member.presence === 'gone')
  if (gone.length === 0) return
  const won = winnings(eveningSoFar(room))
  const named = gone.filter(({ id, number }) => number !== null && (match !== null || id in won))
  const kept = [
    ...named.filter(({ id }) => won[id]).slice(-MAX_GONE_WITH_POINTS),
    ...named.filter(({ id }) => !won[id]).slice(-MAX_GONE_WITHOUT),
  ]
  if (kept.length === gone.length) return
  update(room, { members: members.filter((one) => one.presence !== 'gone' || kept.includes(one)) })
}

export function seatTheWaiting(room: Room): void {
  for (const { id, number, watching, outside, presence } of room.state.members) {
    if (number !== null || watching || outside || presence !== 'present') continue
    const free = freeNumber(room)
    if (free === null) return
    updateMember(room, id, { number: free })
    tellPresence(room, id, 'joined')
  }
}

/** Brings someone in from the door. False if there is no place for them. */
export function comeIn(room: Room, member: Member): boolean {
  const hasSeat = !member.watching && freeNumber(room) !== null
  if (!hasSeat && (member.token === null || !makeRoomToWatch(room))) return false
  rename(room, member, member.name)
  updateMember(room, member.id, { outside: false })
  seatTheWaiting(room)
  return true
}

/** The number of someone who is gone but still on a scoreboard is the last to be given out. */
function freeNumber(room: Room, wanted?: number | null): number | null {
  const holders = (number: number): Member[] =>
    room.state.members.filter((member) => member.number === number)
  const free = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1).filter((number) =>
    holders(number).every((member) => member.presence === 'gone'),
  )
  if (wanted && free.includes(wanted)) return wanted
  return free.find((number) => holders(number).length === 0) ?? free[0] ?? null
}

/** A spectator who has dropped has nothing to lose, and gives way to one who is here. */
function makeRoomToWatch(room: Room): boolean {
  const spectators = room.state.members.filter(({ number, outside }) => number === null && !outside)
  if (spectators.length < MAX_SPECTATORS) return true
  const dropped = spectators.find((member) => member.presence === 'dropped')
  if (dropped) removeMember(room, dropped)
  return dropped !== undefined
}

/** Each reason has its own limit, so that no number of leavers lets a removed guest in. */
export function retireToken(room: Room, member: Member, reason: Former['reason']): void {
  const { token, id, name, named, pages } = member
  if (token === null) return
  const { formers } = room.state
  const oldest = formers.filter((former) => former.reason === reason).at(-MAX_FORMERS_OF_A_KIND)
  const kept = formers.filter((former) => former !== oldest)
  update(room, { formers: [...kept, { token, reason, id, name, named, pages }] })
}

/** A name at the door is not taken, or the number on a namesake would give it away. */
function namesBut(room: Room, self: Member | null): string[] {
  return room.state.members
    .filter((member) => member.presence !== 'gone' && !member.outside && member.id !== self?.id)
    .map((member) => member.name)
}
