import type { Farewell } from '../commands'
import { STALE } from '../game'
import type { Hello } from '../guestFrames'
import { sealOf } from '../keys'
import { MAX_PLAYERS, MAX_SPECTATORS } from '../limits'
import { nameProblem, tidyName } from '../name'
import { diff } from '../patch'
import type { SeatId } from '../player'
import { droppedSeats, seatOffers } from './handover'
import type { Outcome } from './match'
import { askForName } from './names'
import { addMember, comeIn, markPresent, removeMember, type Arrival } from './seats'
import { update, updateMember, type Former, type Member, type Room } from './state'

const MAX_PAGES_KEPT = 8
const MAX_OUTSIDE = MAX_PLAYERS + MAX_SPECTATORS

/**
 * Finds or makes the member for a hello, or says why there is none. One that comes from the device
 * that runs the room makes its seat the host's.
 */
export function admit(room: Room, hello: Hello, fromHost: boolean): Member | Farewell {
  unseal(room, hello)
  const games = fromHost ? null : hello.games
  const member = memberWithToken(room, hello.token) ?? admitNew(room, hello, games)
  if (typeof member === 'string') return member
  const { id, pages } = member
  const { hostSeat, remote } = room.state
  if (id === hostSeat && !fromHost) return 'replaced'
  if (pages.at(-1) !== hello.page) {
    if (pages.includes(hello.page)) return 'replaced'
    updateMember(room, id, { pages: [...pages, hello.page].slice(-MAX_PAGES_KEPT) })
  }
  if (diff(member.games, games) !== undefined) updateMember(room, id, { games })
  if (fromHost) update(room, { hostSeat: id, remote: remote === id ? null : remote })
  markPresent(room, id)
  return member
}

/** Puts a hello's token in place of the seal that one of its keys fits. */
function unseal(room: Room, { token, keys }: Hello): void {
  const seals: unknown[] = keys.map(sealOf)
  const isSealed = (one: Member | Former): boolean => seals.includes(one.token)
  const { members, formers } = room.state
  if (memberWithToken(room, token) || formerWithToken(room, token)) return
  const [member, former] = [members.find(isSealed), formers.find(isSealed)]
  if (member) updateMember(room, member.id, { token })
  else if (former) {
    update(room, { formers: formers.map((one) => (one === former ? { ...one, token } : one)) })
  }
}

export function memberWithToken(room: Room, token: string): Member | undefined {
  return room.state.members.find((member) => member.token === token)
}

function formerWithToken(room: Room, token: string): Former | undefined {
  return room.state.formers.find((former) => former.token === token)
}

/** What to tell a link whose token no member holds. */
export function whyGone(room: Room, token: string): Farewell {
  const reason = formerWithToken(room, token)?.reason ?? 'left'
  return reason === 'let-back' ? 'removed' : reason
}

function admitNew(room: Room, hello: Hello, games: Member['games']): Member | Farewell {
  const { token, code, name, watch, page } = hello
  const former = formerWithToken(room, token)
  const isBarred = former?.reason === 'removed' || former?.reason === 'seat-given'
  // The page that was sent away may have missed being told. Coming back takes a new Join.
  if (isBarred || former?.pages.includes(page)) return whyGone(room, token)
  if (code !== null && code !== room.state.code) return 'wrong-room'
  const { locked, asksFirst } = room.state
  const isShutOut = locked && former?.reason !== 'let-back'
  const mayKnock = !watch && !former && droppedSeats(room).length > 0
  if (isShutOut && !(mayKnock && makeRoomOutside(room))) return turnAway(room, name)
  const arrival = { token, kind: 'device', watching: watch, games } as const
  if (former) return readmit(room, former, { ...arrival, name, was: watch ? undefined : former.id })
  if (asksFirst && !makeRoomOutside(room)) return 'room-full'
  return addMember(room, { ...arrival, name, outside: isShutOut || asksFirst })
}

/** Someone whom the room knows does not wait at the door, but a new name of theirs may. */
function readmit(room: Room, { name, named }: Former, arrival: Arrival): Member | Farewell {
  const keepsName = named || room.state.asksFirst
  const member = addMember(room, keepsName ? { ...arrival, name } : arrival)
  if (typeof member === 'string') return member
  if (named) updateMember(room, member.id, { named })
  else if (keepsName) askForName(room, member, arrival.name)
  return member
}

/** One who has dropped at the door gives way to one who is there. */
export function makeRoomOutside(room: Room): boolean {
  const waiting = room.state.members.filter((member) => member.outside)
  if (waiting.length < MAX_OUTSIDE) return true
  const dropped = waiting.find((member) => member.presence === 'dropped')
  if (dropped) removeMember(room, dropped)
  return dropped !== undefined
}

function turnAway(room: Room, name: string): Farewell {
  const count = (room.turnedAway?.count ?? 0) + 1
  room.turnedAway = { name: nameProblem(name) ? null : tidyName(name), count }
  return 'locked'
}

/**
 * Those outside come in when the door is opened, or wait for their answer. At a locked door they
 * must go once no seat can be theirs.
 */
export function reviewOutside(room: Room): void {
  const { locked, asksFirst } = room.state
  for (const member of room.state.members) {
    const { id, outside, name, claim, presence } = member
    if (!outside || presence === 'gone') continue
    if (!locked && (asksFirst || comeIn(room, member))) continue
    if (!seatOffers(room).some(({ to, status }) => to === id && status !== 'possible')) {
      if (claim !== null && locked) turnAway(room, name)
      removeMember(room, member)
    }
  }
}

export function letBack(room: Room, id: SeatId): Outcome {
  const { formers } = room.state
  const removed = formers.find((former) => former.id === id && former.reason === 'removed')
  if (!removed) return STALE
  const welcome = { ...removed, reason: 'let-back' } as const
  update(room, { formers: formers.map((former) => (former === removed ? welcome : former)) })
  return null
}

/** What to tell someone at the door who is no longer there. */
export function whyNotIn({ state }: Room): Farewell {
  return state.locked ? 'locked' : state.asksFirst ? 'declined' : 'room-full'
}
