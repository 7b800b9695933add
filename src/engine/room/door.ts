import type { Farewell } from '../commands'
import { STALE } from '../game'
import type { Hello } from '../guestFrames'
import { sealOf } from '../keys'
import { nameProblem, tidyName } from '../name'
import { diff } from '../patch'
import type { SeatId } from '../player'
import { droppedSeats, seatOffers } from './handover'
import type { Outcome } from './match'
import { addMember, makeRoom, markPresent, removeMember, seatTheWaiting } from './seats'
import { update, updateMember, type Former, type Member, type Room } from './state'

const MAX_PAGES_KEPT = 8
const MAX_OUTSIDE = 10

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
  const outside = room.state.locked && former?.reason !== 'let-back'
  if (outside && (watch || former || !mayKnock(room))) return turnAway(room, name)
  const was = watch ? undefined : former?.id
  return addMember(room, { name, token, kind: 'device', watching: watch, games, outside, was })
}

function mayKnock(room: Room): boolean {
  const waiting = room.state.members.filter((member) => member.outside)
  return droppedSeats(room).length > 0 && waiting.length < MAX_OUTSIDE
}

function turnAway(room: Room, name: string): Farewell {
  const count = (room.turnedAway?.count ?? 0) + 1
  room.turnedAway = { name: nameProblem(name) ? 'Someone' : tidyName(name), count }
  return 'locked'
}

/** Those outside come in when the lock is opened, and must go once no seat can be theirs. */
export function reviewOutside(room: Room): void {
  for (const member of room.state.members) {
    const { id, outside, name, claim } = member
    if (!outside) continue
    if (!room.state.locked && makeRoom(room)) {
      updateMember(room, id, { outside: false })
      seatTheWaiting(room)
    } else if (!seatOffers(room).some(({ to, status }) => to === id && status !== 'possible')) {
      if (claim !== null && room.state.locked) turnAway(room, name)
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
