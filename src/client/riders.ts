import { createNanoEvents } from 'nanoevents'
import { riderToken } from '../engine/keys'
import type { SeatId } from '../engine/player'
import { riderFrame } from '../engine/protocol'
import type { Link, LinkEvents } from '../net/link'
import type { ClientIdentity } from './identity'
import { BROWSER, type Platform } from './platform'
import { RoomClient } from './roomClient'

/**
 * Keeps a client for each seat that is played on this device, and has no link of its own. It rides
 * on the device's link, to whichever host that leads, and knows no more than a guest.
 */
export function carryRiders(
  carrier: RoomClient,
  onRider: (rider: RoomClient, seat: SeatId) => void,
  platform: Platform = BROWSER,
): void {
  const riders = new Map<SeatId, RoomClient>()
  let carried: readonly SeatId[] = []

  function identityOf(seat: SeatId): ClientIdentity {
    const { token } = carrier.identity
    const isFar = token !== undefined && !carrier.view?.me.hosts
    return { attach: seat, token: isFar ? riderToken(token, seat) : undefined }
  }

  function follow(afresh: boolean): void {
    const { link, view, state } = carrier
    const seats = state.is === 'ended' ? [] : (view?.me.carries ?? [])
    if (seats === carried && !afresh) return
    carried = seats
    for (const [seat, client] of riders) {
      if (seats.includes(seat) && client.state.is !== 'ended') continue
      riders.delete(seat)
      client.close()
    }
    for (const seat of seats) {
      const known = riders.get(seat)
      const rider = known ?? new RoomClient(identityOf(seat), platform)
      riders.set(seat, rider)
      if (!known) onRider(rider, seat)
      if (!link || (known && !afresh)) continue
      rider.unlink()
      rider.adopt(laneOn(carrier, link, seat), identityOf(seat))
    }
  }

  // The first view of a link comes before it is live, and is followed by `linked`.
  carrier.on('view', () => carrier.state.is === 'live' && follow(false))
  carrier.on('linked', () => follow(true))
  carrier.on('state', ({ is }) => is === 'ended' && follow(true))
  follow(true)
}

/** One seat's share of a link. Closing it leaves the link open. */
function laneOn(carrier: RoomClient, link: Link, seat: SeatId): Link {
  const events = createNanoEvents<LinkEvents>()
  const subscriptions = [
    carrier.on('rider', (to, frame) => to === seat && events.emit('frame', frame)),
    carrier.on('state', ({ is }) => is === 'unlinked' && close()),
  ]
  function close(): void {
    for (const unsubscribe of subscriptions.splice(0)) unsubscribe()
    events.emit('close')
  }
  return {
    bufferedAmount: 0,
    send: (frame) => link.send(riderFrame(seat, frame)),
    close,
    onFrame: (listener) => events.on('frame', listener),
    onClose: (listener) => events.on('close', listener),
  }
}
