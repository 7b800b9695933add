import type { Farewell } from '../commands'
import type { Hello } from '../guestFrames'
import { riderToken } from '../keys'
import { MAX_NOTE_BURST } from '../limits'
import { admit, memberWithToken, whyGone, whyNotIn } from '../room/door'
import { noteBreak } from '../room/helm'
import { findMember, type Room } from '../room/state'
import { isPlayedOn, viewerOf } from '../room/views'
import type { Viewer } from '../roomView'
import type { Connection, Identity } from './connection'
import type { Links } from './links'

export const QUICK_PINGS = 3

/** Lets a device in, and settles which of the links that hold its token is the one to keep. */
export function greet(room: Room, links: Links, connection: Connection, hello: Hello): void {
  // The guest finds out who hosts now on its next link.
  if (hello.reign !== room.state.reign.id) return links.close(connection)
  const member = admit(room, hello, connection.trusted)
  if (typeof member === 'string') return links.sendAway(connection, member)
  const { token, page, attempt } = hello
  for (const other of links.all.values()) {
    const identity = other.client?.identity
    if (identity?.is !== 'device' || identity.token !== token) continue
    if (identity.page !== page) links.sendAway(other, 'replaced')
    else if (identity.attempt > attempt) return links.supersede(connection, room.hostTime)
    else links.supersede(other, room.hostTime)
  }
  begin(room, links, connection, { is: 'device', token, page, attempt })
  noteBreak(room, member.id, { link: connection.id, standsIn: hello.standsIn })
  const last = links.lastTaps.get(token)
  if (last?.page !== page) links.lastTaps.set(token, { page, tap: 0 })
  else if (connection.client) connection.client.untoldTap = last.tap
}

/** Lets in a table's own screen, or a seat that has no device of its own. */
export function attach(
  room: Room,
  links: Links,
  connection: Connection,
  { as, token }: { as: string; token?: string },
): void {
  const { trusted, via } = connection
  const carrier = via?.carrier.client?.identity
  const isRider =
    carrier?.is === 'device' && as === via?.seat && token === riderToken(carrier.token, as)
  if (!trusted && !isRider) return links.sendAway(connection, 'malformed')
  begin(room, links, connection, as === 'table' ? { is: 'table' } : { is: 'seat', seat: as })
}

/** After a change of seats or of who steers: tells each link who it now is, or why it must go. */
export function reviewClients(room: Room, links: Links): void {
  for (const connection of links.all.values()) {
    if (!connection.client) continue
    const viewer = resolve(room, connection, connection.client.identity)
    if (typeof viewer !== 'string') connection.client.viewer = viewer
    else if (!connection.client.viewer.outside) links.sendAway(connection, viewer)
    else links.sendAway(connection, whyNotIn(room))
  }
  for (const token of links.lastTaps.keys()) {
    if (!memberWithToken(room, token)) links.lastTaps.delete(token)
  }
}

function begin(room: Room, links: Links, connection: Connection, identity: Identity): void {
  const viewer = resolve(room, connection, identity)
  if (typeof viewer === 'string') return links.sendAway(connection, viewer)
  connection.client = {
    identity,
    viewer,
    sent: null,
    quickPings: QUICK_PINGS,
    maxOffset: undefined,
    untoldTap: undefined,
    offer: null,
    upload: '',
    checkpoint: null,
    parcel: null,
    notes: MAX_NOTE_BURST,
  }
  links.ping(connection, room.hostTime)
}

function resolve(room: Room, { trusted, via }: Connection, identity: Identity): Viewer | Farewell {
  if (identity.is === 'table') return viewerOf(room, null, true)
  if (identity.is === 'seat') {
    const member = findMember(room, identity.seat)
    const device = { id: via?.carrier.client?.viewer.id ?? null, hosts: trusted }
    return member && isPlayedOn(room, member, device) ? viewerOf(room, member.id, false) : 'removed'
  }
  const member = memberWithToken(room, identity.token)
  return member ? viewerOf(room, member.id, trusted) : whyGone(room, identity.token)
}
