import type { CheckedGuestFrame } from '../guestFrames'
import { signFor } from '../keys'
import { PIECE_CHARACTERS } from '../limits'
import { contentIds } from '../room/checkpoint'
import { mayFetch } from '../room/gifts'
import type { Room } from '../room/state'
import { hostId } from '../roomView'
import type { Client, Connection } from './connection'
import type { Links } from './links'

type FrameOf<Kind> = Extract<CheckedGuestFrame, { t: Kind }>

/** Passes on a note that is to or from the host or a stand-in. Others have nothing to agree. */
export function passNote(room: Room, links: Links, client: Client, frame: FrameOf<'tell'>): void {
  const { standIns, members, formers } = room.state
  const { viewer, identity } = client
  const { to, note, sign } = frame
  const from = viewer.id ?? hostId(room.state)
  const target = links.ofDevice(to)
  if (!target || identity.is === 'seat' || viewer.outside) return
  if (![hostId(room.state), ...standIns].some((id) => id === from || id === to)) return
  if (!viewer.hosts && client.notes < 1) return
  client.notes--
  const seat = [...members, ...formers].find(({ id, token }) => token && id === sign?.seat)
  const proof = viewer.hosts && sign && seat?.token ? signFor(seat.token, sign.text) : undefined
  links.send(target, { t: 'told', from, note, proof })
}

/** Content is fetched piece by piece, so a large pack never holds up a device's views. */
export function sendPiece(
  room: Room,
  links: Links,
  connection: Connection,
  { id, from }: FrameOf<'want'>,
): void {
  const whole = room.content.get(id)
  const { client, congested } = connection
  if (whole === undefined || !client || congested) return
  if (!(client.checkpoint && contentIds(room).includes(id)) && !mayFetch(room, client.viewer, id))
    return
  const to = from + PIECE_CHARACTERS
  links.send(connection, {
    t: 'piece',
    id,
    from,
    text: whole.slice(from, to),
    more: to < whole.length,
  })
}
