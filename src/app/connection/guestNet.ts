import { ref, shallowRef, type Ref } from 'vue'
import type { RoomClient } from '../../client/roomClient'
import type { PeerLink } from '../../net/channelLink'
import { makeDirectEnd } from '../../net/direct'
import { GuestSpare } from '../../net/guestSpare'
import { WayBack, type Whereabouts } from '../../net/wayBack'
import { callRoom } from './route'

export interface GuestNet {
  readonly whereabouts: Readonly<Ref<Whereabouts>>
  roomCode(): string
  /** Takes a link that a new scan has made. */
  adopt(link: PeerLink): void
  close(): void
}

/** How this tab keeps its link to the room, while it is a guest in one. */
export const guestNet = shallowRef<GuestNet | null>(null)

/** `client` has been let into the room over `first`. */
export function startGuestNet(client: RoomClient, token: string, first: PeerLink): GuestNet {
  const whereabouts = ref<Whereabouts>('connected')
  const roomCode = (): string => client.view?.room.code ?? ''
  const wayBack = new WayBack(
    {
      client,
      async call(signal) {
        const outcome = await callRoom(roomCode(), signal)
        return typeof outcome === 'string' ? null : outcome
      },
      agreeSpare: (over, onLink) => new GuestSpare(over, token, makeDirectEnd, onLink),
      onChange: (next) => (whereabouts.value = next),
    },
    first,
  )
  const net: GuestNet = {
    whereabouts,
    roomCode,
    adopt: (link) => wayBack.adopt(link),
    close() {
      wayBack.close()
      if (guestNet.value === net) guestNet.value = null
    },
  }
  guestNet.value = net
  return net
}
