import type { Farewell } from '../commands'
import type { Hello } from '../guestFrames'
import { addMember, setPresence } from './seats'
import { updateMember, type Member, type Room } from './state'

const MAX_PAGES_KEPT = 8

/** Finds or makes the member for a hello, or says why there is none. */
export function admit(room: Room, hello: Hello): Member | Farewell {
  const member = memberWithToken(room, hello.token) ?? admitNew(room, hello)
  if (typeof member === 'string') return member
  if (member.pages.at(-1) !== hello.page) {
    if (member.pages.includes(hello.page)) return 'replaced'
    updateMember(room, member.id, { pages: [...member.pages, hello.page].slice(-MAX_PAGES_KEPT) })
  }
  setPresence(room, member.id, 'present')
  return member
}

export function memberWithToken(room: Room, token: string): Member | undefined {
  return room.state.members.find((member) => member.token === token)
}

export function whyVoid(room: Room, token: string): Farewell | undefined {
  return room.state.voidTokens.find((entry) => entry.token === token)?.reason
}

function admitNew(room: Room, { token, code, name, watch }: Hello): Member | Farewell {
  const reason = whyVoid(room, token)
  if (reason) return reason
  if (code !== null && code !== room.state.code) return 'wrong-room'
  if (room.state.locked) return 'locked'
  return addMember(room, { name, token, kind: 'device', watching: watch })
}
