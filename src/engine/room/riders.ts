// Seats with no phone, and whose device each is played on.
import type { OwnCommand } from '../commands'
import { NOT_STEERING } from '../game'
import type { SeatId } from '../player'
import type { Viewer } from '../roomView'
import { makeRoomOutside } from './door'
import { isDealtIn, knowsSecret, type Outcome } from './match'
import { rosterOf } from './roster'
import { addMember, markPresent } from './seats'
import { findMember, updateMember, type Room } from './state'

/** A guest's friend comes in on the terms of any newcomer. */
export function addSeat(
  room: Room,
  { steers, hosts, seat }: Viewer,
  { name, kind }: Extract<OwnCommand, { type: 'addSeat' }>,
): Outcome {
  if (!steers && (kind === 'bot' || findMember(room, seat)?.kind !== 'device')) return NOT_STEERING
  if (!steers && room.state.locked) return 'locked'
  const outside = !steers && room.state.asksFirst
  if (outside && !makeRoomOutside(room)) return 'room-full'
  const carrier = hosts || kind === 'bot' ? null : seat
  const unlinked = { token: null, watching: false, games: null }
  const member = addMember(room, { ...unlinked, name, kind, carrier, outside })
  return typeof member === 'string' ? member : null
}

/** The players whose phones could take a seat now. */
function phones(room: Room): SeatId[] {
  return rosterOf(room)
    .seated.filter(({ kind, presence }) => kind === 'device' && presence === 'present')
    .flatMap(({ id, outdated }) => (outdated ? [] : id))
}

function putOn(room: Room, id: SeatId, phone: SeatId): void {
  updateMember(room, id, { carrier: phone === room.state.hostSeat ? null : phone })
  markPresent(room, id)
}

/** Not while it has a secret, or whoever steers could fetch any card to their own phone. */
export function carry(room: Room, id: SeatId, by: SeatId): Outcome {
  if (findMember(room, id)?.kind !== 'local' || !phones(room).includes(by)) return 'no-such-seat'
  if (knowsSecret(room, id)) return 'holds-card'
  putOn(room, id, by)
  return null
}

/** A table is not for passing round. Each seat on one goes to the phone that carries fewest. */
export function clearTable(room: Room): void {
  for (const { id, kind, carrier, presence } of rosterOf(room).seated) {
    if (kind !== 'local' || presence !== 'present') continue
    if (carrier !== null && !findMember(room, carrier)?.watching) continue
    const load = (phone: SeatId): number =>
      rosterOf(room).seated.filter((other) => other.carrier === phone).length
    // A card in play goes to nobody who has only come to watch the round.
    const [phone] = phones(room)
      .filter((one) => !knowsSecret(room, id) || isDealtIn(room, one))
      .sort((one, other) => load(one) - load(other))
    if (phone) putOn(room, id, phone)
  }
}
