import type { Farewell } from '../commands'
import { MAX_GUEST_BURST_FRAMES, MAX_GUEST_FRAMES_PER_SECOND } from '../limits'
import type { SeatId } from '../player'
import type { Checkpoint } from '../room/checkpoint'
import type { View, Viewer } from '../roomView'

export type LinkId = number

/** How the hub reaches its links. */
export interface Port {
  send(link: LinkId, frame: string): void
  /** The guest on this link has been let into the room. */
  admitted(link: LinkId): void
  /** With the farewell that its guest was sent, if any. */
  close(link: LinkId, reason?: Farewell): void
}

/** Who a link said it was, once the room has agreed. */
export type Identity =
  | {
      readonly is: 'device'
      readonly token: string
      readonly page: string
      readonly attempt: number
    }
  | { readonly is: 'table' }
  | { readonly is: 'seat'; readonly seat: SeatId }

/** The hub's record of the screen at the far end of a link. */
export interface Client {
  readonly identity: Identity
  viewer: Viewer
  /** The view that this link has been sent, which its next patch builds on. */
  sent: View | null
  /** Pings still to send without waiting for the beat, so that the clocks agree at once. */
  quickPings: number
  /** What the last pong showed of the two clocks, for the next ping. */
  maxOffset: number | undefined
  /** The number of the last tap that was read on this link, until a frame has told it so. */
  untoldTap: number | undefined
  /** The host's offer as this link has been sent it. */
  offer: string | null
  /** The pieces so far of the content that it is sending. */
  upload: string
  /** The checkpoint that a stand-in has been sent on this link, and the word of its parcel. */
  checkpoint: Checkpoint | null
  parcel: string | null
  /** How many more notes it could send at once. */
  notes: number
}

/** The `tap` for the next frame to this client. It rides along, so it costs no frame of its own. */
export function tapToTell(client: Client | null): number | undefined {
  const tap = client?.untoldTap
  if (client) client.untoldTap = undefined
  return tap
}

/** The hub's record of one link. Times are host time. */
export interface Connection {
  readonly id: LinkId
  /** The link never leaves the host's device. */
  readonly trusted: boolean
  /** Set for a seat that has no link of its own, and rides on that of the device it is played on. */
  readonly via: { readonly carrier: Connection; readonly seat: SeatId } | null
  readonly riders: Map<SeatId, Connection>
  /** Null until the link has said who it is, and again once a later link has taken over. */
  client: Client | null
  superseded: boolean
  /** When it is closed, if it has no client by then. */
  expiresAt: number
  heardAt: number
  congested: boolean
  /** How many more frames it could send at once. */
  allowance: number
}

/** Counts a frame against the link's allowance. False if that has run out. */
export function countFrame(connection: Connection, now: number): boolean {
  const earned = ((now - connection.heardAt) * MAX_GUEST_FRAMES_PER_SECOND) / 1000
  connection.allowance = Math.min(MAX_GUEST_BURST_FRAMES, connection.allowance + earned) - 1
  connection.heardAt = now
  return connection.allowance >= 0
}

export function isCongested({ congested, via }: Connection): boolean {
  return via ? via.carrier.congested : congested
}
