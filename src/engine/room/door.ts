import type { Farewell } from '../commands'
import type { Hello } from '../guestFrames'
import { diff } from '../patch'
import { addMember, setPresence } from './seats'
import { update, updateMember, type Member, type Room } from './state'

const MAX_PAGES_KEPT = 8

/**
 * Finds or makes the member for a hello, or says why there is none. One that comes from the device
 * that runs the room makes its seat the host's.
 */
export function admit(room: Room, hello: Hello, fromHost: boolean): Member | Farewell {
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
  setPresence(room, id, 'present')
  return member
}

export function memberWithToken(room: Room, token: string): Member | undefined {
  return room.state.members.find((member) => member.token === token)
}

export function whyVoid(room: Room, token: string): Farewell | undefined {
  return room.state.voidTokens.find((entry) => entry.token === token)?.reason
}

function admitNew(room: Room, hello: Hello, games: Member['games']): Member | Farewell {
  const { token, code, name, watch } = hello
  const reason = whyVoid(room, token)
  if (reason) return reason
  if (code !== null && code !== room.state.code) return 'wrong-room'
  if (room.state.locked) return 'locked'
  return addMember(room, { name, token, kind: 'device', watching: watch, games })
}
