import { STALE } from '../game'
import { areNamesakes } from '../name'
import type { SeatId } from '../player'
import type { SeatOffer } from '../roomView'
import { mergeInEvening } from './evening'
import { isDealtIn, knowsSecret, tellMerge, tellPresence, type Outcome } from './match'
import { bringSeatsFrom, GONE, retireToken, seatTheWaiting } from './seats'
import { findMember, NO_CLAIM, update, updateMember, type Member, type Room } from './state'

const NO_OFFERS: readonly SeatOffer[] = []

/** The seats whose devices are silent, and which another device could take over. */
export function droppedSeats({ state }: Room): Member[] {
  return state.members.filter(
    ({ id, presence, number }) =>
      presence === 'dropped' && number !== null && id !== state.hostSeat,
  )
}

/** Someone who was in the room while that seat was still answering is somebody else. */
function offerOf(room: Room, seat: Member, to: Member): SeatOffer | null {
  const isGuest = to.kind === 'device' && !to.watching && to.id !== room.state.hostSeat
  if (!isGuest || to.presence !== 'present') return null
  const cameSince = to.arrival > seat.heardAfter
  if (!cameSince && !areNamesakes(seat.name, to.name)) return null
  const isAsked = cameSince && to.claim === null
  return {
    seat: seat.id,
    seatName: seat.name,
    to: to.id,
    toName: to.name,
    status: to.claim === seat.id && cameSince ? 'claimed' : isAsked ? 'asking' : 'possible',
    dealAgain: knowsSecret(room, seat.id) && knowsSecret(room, to.id),
  }
}

export function seatOffers(room: Room): readonly SeatOffer[] {
  const offers = droppedSeats(room).flatMap((seat) =>
    room.state.members.flatMap((to) => offerOf(room, seat, to) ?? []),
  )
  return offers.length === 0 ? NO_OFFERS : offers
}

/** With no seat, the member has said, or been told, that none is theirs. */
export function claimSeat(room: Room, id: SeatId, seat: SeatId | null): Outcome {
  const isOffered = seatOffers(room).some((offer) => offer.to === id && offer.seat === seat)
  if (seat !== null && !isOffered) return STALE
  updateMember(room, id, { claim: seat ?? NO_CLAIM })
  return null
}

/** Makes one member of a dropped seat and the device on which its player has come back. */
export function giveSeat(room: Room, seatId: SeatId, toId: SeatId, dealAgain = false): Outcome {
  const [seat, to] = [findMember(room, seatId), findMember(room, toId)]
  if (!seat || !to) return 'no-such-seat'
  if (!droppedSeats(room).includes(seat)) return 'seat-not-dropped'
  const offer = offerOf(room, seat, to)
  if (!offer) return 'not-their-seat'
  if (offer.dealAgain && !dealAgain) return 'knows-secret'

  // A device that is in the round goes on with the part that it has, under the old name.
  const [from, into] = isDealtIn(room, to.id) ? [seat, to] : [to, seat]
  const { token, pages, games, presence, sittingOut, kind, carrier } = to
  const device = { token, pages, games, presence, sittingOut, kind, carrier }
  const keepsake = to.keepsake ?? seat.keepsake
  const joined = { ...seat, ...device, id: into.id, keepsake }
  // The cards of those who shared the old device are not for whoever has the new one.
  for (const member of [seat, to]) bringSeatsFrom(room, member)
  retireToken(room, seat, 'seat-given')
  const { members, remote, evening } = room.state
  update(room, {
    members: members.map((one) =>
      one === seat ? joined : one === to ? { ...from, ...GONE } : one,
    ),
    remote: remote === from.id ? into.id : remote,
    evening: mergeInEvening(evening, from.id, into.id),
  })
  tellMerge(room, from.id, into.id)
  if (from.number !== null) tellPresence(room, from.id, 'left')
  if (into === seat) tellPresence(room, seat.id, 'returned')
  seatTheWaiting(room)
  return null
}
