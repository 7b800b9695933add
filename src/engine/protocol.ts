import type { Farewell } from './commands'
import type { Patch } from './patch'
import type { SeatId } from './player'
import type { Snapshot } from './room/snapshotFormat'
import type { View } from './roomView'

/** Rises only when an older build could no longer play with this one. */
export const PROTOCOL_VERSION = 8

/**
 * What the host sends. A guest ignores a kind of frame that it does not know. Any frame may also
 * have `tap`: the number of the guest's last tap that the host has read.
 */
export type HostFrame =
  /** Answers a hello, before any view, and then comes once a second. */
  | {
      readonly t: 'ping'
      /** Host time. */
      readonly at: number
      /** Rises each time the host has slept, which makes all earlier measurements void. */
      readonly epoch: number
      /** Host time less the guest's time when the last pong arrived: the most they can differ. */
      readonly maxOffset?: number
    }
  | {
      readonly t: 'view'
      readonly view: View
      /** Differs each time the room is opened. No run knows which taps an earlier one read. */
      readonly run: string
      /** The ids of the content that the room holds already. Only for a viewer who steers. */
      readonly content?: readonly string[]
    }
  /** The host's offer, for whoever has the remote. */
  | { readonly t: 'offer'; readonly offer: unknown }
  /** A piece of the JSON of a frame that is too long to send whole. */
  | { readonly t: 'part'; readonly text: string; readonly more: boolean }
  | { readonly t: 'patch'; readonly patch?: Patch; readonly cues?: readonly unknown[] }
  | { readonly t: 'refused'; readonly code: string }
  | { readonly t: 'bye'; readonly reason: Farewell }
  /** This host has given the room to that member, or with null has given way to another host. */
  | { readonly t: 'moved'; readonly to: SeatId | null; readonly word?: string }
  | Aside

/** What the host sends to a device rather than to its screen. */
export type Aside =
  | { readonly t: 'told'; readonly from: SeatId; readonly note: unknown; readonly proof?: string }
  /** For a stand-in: how its checkpoint differs from the last one on this link. */
  | { readonly t: 'checkpoint'; readonly patch: Patch }
  | {
      readonly t: 'piece'
      readonly id: string
      readonly from: number
      readonly text: string
      readonly more: boolean
    }
  /** The whole room, for the guest that it is moving to. It may be run only on the `word`. */
  | {
      readonly t: 'parcel'
      readonly snapshot: Snapshot
      readonly content: readonly string[]
      readonly word: string
    }

/** Begins a frame to or from a seat that rides on another's link: then come its id and a space. */
export const RIDER = '@'

export function readRiderFrame(text: string): [seat: SeatId, frame: string] {
  const space = text.indexOf(' ')
  return [text.slice(RIDER.length, space), text.slice(space + 1)]
}

export function riderFrame(seat: SeatId, frame: string): string {
  return `${RIDER}${seat} ${frame}`
}
