import type { Farewell } from './commands'
import type { Patch } from './patch'
import type { View } from './roomView'

/** Rises only when an older build could no longer play with this one. */
export const PROTOCOL_VERSION = 3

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
