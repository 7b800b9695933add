import type { ClientIdentity } from '../client/identity'
import { RoomClient } from '../client/roomClient'
import { gameVersions } from '../games/manifests'
import { openHostedRoom, type HostedRoom, type OpeningFault } from '../host/hostedRoom'
import { loopbackPair } from '../net/loopback'
import { drawToken } from '../net/token'
import { followRoom, type RoomHandle } from './handle'
import { runOwnSeats } from './ownSeats'

/** A room in a worker on this device, which is not saved and which no other device can reach. */
export interface OwnRoom {
  readonly worker: HostedRoom
  readonly handle: RoomHandle
  /** Seats an ordinary guest whose link stays in this page. */
  seatGuest(name: string): Promise<RoomHandle>
}

/** Runs a room until `until` aborts. With no name, its host is a table. */
export async function runOwnRoom(
  name: string | null,
  until: AbortSignal,
): Promise<OwnRoom | OpeningFault> {
  const worker = await openHostedRoom('unsaved')
  if (typeof worker === 'string') return worker
  const stop = (): void => void worker.stop()
  if (until.aborted) stop()
  until.addEventListener('abort', stop)

  function clientFor(identity: ClientIdentity): RoomClient {
    const client = new RoomClient(identity)
    until.addEventListener('abort', () => client.close())
    return client
  }
  const device = (name: string): RoomClient =>
    clientFor({ token: drawToken(), name, watch: false, code: null, games: gameVersions() })

  const client = name === null ? clientFor({ attach: 'table' }) : device(name)
  client.adopt(worker.link())
  const handle = await followRoom(client)
  runOwnSeats(client, handle)

  function seatGuest(name: string): Promise<RoomHandle> {
    const guest = device(name)
    function link(): void {
      const [near, far] = loopbackPair()
      if (typeof worker !== 'string') worker.admit(far)
      guest.adopt(near)
    }
    // The room closes the link of any guest who is silent for long, as a frozen tab is.
    guest.on('state', ({ is }) => is === 'unlinked' && link())
    link()
    return followRoom(guest)
  }
  return { worker, handle, seatGuest }
}
