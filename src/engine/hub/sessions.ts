import type { Farewell } from '../commands'
import type { Hello } from '../guestFrames'
import { admit, memberWithToken, whyVoid } from '../room/door'
import { findMember, type Room } from '../room/state'
import { viewerOf } from '../room/views'
import type { Viewer } from '../roomView'
import type { Connection, Identity } from './connection'
import type { Links } from './links'

export const QUICK_PINGS = 3

/** Lets a guest in, and settles which of the links that hold its token is the one to keep. */
export function greet(room: Room, links: Links, connection: Connection, hello: Hello): void {
  const member = admit(room, hello)
  if (typeof member === 'string') return links.sendAway(connection, member)
  const { token, page, attempt } = hello
  for (const other of links.all.values()) {
    const identity = other.session?.identity
    if (identity?.is !== 'guest' || identity.token !== token) continue
    if (identity.page !== page) links.sendAway(other, 'replaced')
    else if (identity.attempt > attempt) return links.supersede(connection, room.hostTime)
    else links.supersede(other, room.hostTime)
  }
  begin(room, links, connection, { is: 'guest', token, page, attempt })
}

/** Lets in the host's own screen, or a seat that lives on the host's device. */
export function attach(room: Room, links: Links, connection: Connection, as: string): void {
  if (!connection.trusted) return links.sendAway(connection, 'malformed')
  begin(room, links, connection, as === 'host' ? { is: 'host' } : { is: 'seat', seat: as })
}

/** After a change of members: tells each link who it now is, or why it must go. */
export function reviewSessions(room: Room, links: Links): void {
  for (const connection of links.all.values()) {
    if (!connection.session) continue
    const viewer = resolve(room, connection.session.identity)
    if (typeof viewer === 'string') links.sendAway(connection, viewer)
    else connection.session.viewer = viewer
  }
}

function begin(room: Room, links: Links, connection: Connection, identity: Identity): void {
  const viewer = resolve(room, identity)
  if (typeof viewer === 'string') return links.sendAway(connection, viewer)
  connection.session = { identity, viewer, sent: null, quickPings: QUICK_PINGS, most: undefined }
  links.ping(connection, room.hostTime)
}

function resolve(room: Room, identity: Identity): Viewer | Farewell {
  if (identity.is === 'host') return viewerOf(room, room.state.hostSeat, true)
  if (identity.is === 'seat') {
    const member = findMember(room, identity.seat)
    return member && member.kind !== 'device' ? viewerOf(room, member.id, false) : 'removed'
  }
  const member = memberWithToken(room, identity.token)
  return member ? viewerOf(room, member.id, false) : (whyVoid(room, identity.token) ?? 'left')
}
