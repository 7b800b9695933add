import { MAX_PLAYERS, MAX_SPECTATORS } from '../limits'
import { distinctName, nameProblem, type NameProblem } from '../name'
import type { SeatId } from '../player'
import { isPlaying, tellPresence, type Outcome } from './match'
import { findMember, update, updateMember, type Member, type Room, type VoidToken } from './state'

/** Both lists would otherwise grow for as long as people come and go. */
const MAX_GONE_KEPT = 20
const MAX_VOID_TOKENS = 200

type Arrival = Pick<Member, 'name' | 'kind' | 'token' | 'watching' | 'games'>

/** Seats an arrival. One who has a device and finds every seat taken becomes a spectator. */
export function addMember(room: Room, arrival: Arrival): Member | NameProblem | 'room-full' {
  const problem = nameProblem(arrival.name)
  if (problem) return problem
  const number = arrival.watching ? null : freeNumber(room)
  if (number === null && (arrival.token === null || !makeRoomToWatch(room))) return 'room-full'

  const { members, arrivals } = room.state
  const member: Member = {
    ...arrival,
    id: `s${arrivals + 1}`,
    name: distinctName(arrival.name, namesBut(room, null)),
    number,
    pages: [],
    presence: 'present',
    sittingOut: false,
  }
  update(room, { members: [...members, member], arrivals: arrivals + 1 })
  if (number !== null) tellPresence(room, member.id, 'joined')
  return member
}

export function removeMember(room: Room, member: Member, reason?: VoidToken['reason']): void {
  if (reason) voidToken(room, member, reason)
  updateMember(room, member.id, { presence: 'gone', token: null, pages: [] })
  if (member.id === room.state.remote) update(room, { remote: null })
  if (member.number !== null) tellPresence(room, member.id, 'left')
  forgetTheGone(room)
  seatTheWaiting(room)
}

export function setPresence(room: Room, id: SeatId, presence: 'present' | 'dropped'): void {
  const member = findMember(room, id)
  if (!member || member.presence === presence) return
  updateMember(room, id, { presence })
  if (member.number === null) seatTheWaiting(room)
  else tellPresence(room, id, presence === 'present' ? 'returned' : 'dropped')
}

export function rename(room: Room, member: Member, name: string): Outcome {
  const problem = nameProblem(name)
  if (!problem) updateMember(room, member.id, { name: distinctName(name, namesBut(room, member)) })
  return problem
}

/** Gives a dropped seat, with its secret and its score, to the device of another member. */
export function giveSeat(room: Room, seatId: SeatId, toId: SeatId): Outcome {
  const seat = findMember(room, seatId)
  const to = findMember(room, toId)
  if (!seat || seat.number === null || !to?.token || to === seat) return 'no-such-seat'
  if ([seatId, toId].some((id) => id === room.state.hostSeat)) return 'no-such-seat'
  if (seat.presence !== 'dropped') return 'seat-not-dropped'
  if (isPlaying(room, to.id)) return 'already-playing'

  voidToken(room, seat, 'seat-given')
  removeMember(room, to)
  updateMember(room, seat.id, { token: to.token, pages: to.pages, games: to.games })
  if (to.presence === 'present') setPresence(room, seat.id, 'present')
  return null
}

/** Drops those who are gone, unless a match or the evening's table may still name them. */
export function forgetTheGone(room: Room): void {
  const { members, match, evening } = room.state
  const gone = members.filter((member) => member.presence === 'gone')
  const named = gone
    .filter((member) => member.number !== null && (match !== null || member.id in evening))
    .slice(-MAX_GONE_KEPT)
  if (named.length === gone.length) return
  const kept = members.filter((member) => member.presence !== 'gone' || named.includes(member))
  const ids = new Set(kept.map((member) => member.id))
  update(room, {
    members: kept,
    evening: Object.fromEntries(Object.entries(evening).filter(([id]) => ids.has(id))),
  })
}

function seatTheWaiting(room: Room): void {
  for (const member of room.state.members) {
    if (member.number !== null || member.watching || member.presence !== 'present') continue
    const number = freeNumber(room)
    if (number === null) return
    updateMember(room, member.id, { number })
    tellPresence(room, member.id, 'joined')
  }
}

/** The number of someone who is gone but still on a scoreboard is the last to be given out. */
function freeNumber(room: Room): number | null {
  const holders = (number: number): Member[] =>
    room.state.members.filter((member) => member.number === number)
  const free = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1).filter((number) =>
    holders(number).every((member) => member.presence === 'gone'),
  )
  return free.find((number) => holders(number).length === 0) ?? free[0] ?? null
}

/** A spectator who has dropped has nothing to lose, and gives way to one who is here. */
function makeRoomToWatch(room: Room): boolean {
  const spectators = room.state.members.filter((member) => member.number === null)
  if (spectators.length < MAX_SPECTATORS) return true
  const dropped = spectators.find((member) => member.presence === 'dropped')
  if (dropped) removeMember(room, dropped)
  return dropped !== undefined
}

function voidToken(room: Room, { token }: Member, reason: VoidToken['reason']): void {
  if (token === null) return
  update(room, {
    voidTokens: [...room.state.voidTokens, { token, reason }].slice(-MAX_VOID_TOKENS),
  })
}

function namesBut(room: Room, self: Member | null): string[] {
  return room.state.members
    .filter((member) => member.presence !== 'gone' && member.id !== self?.id)
    .map((member) => member.name)
}
