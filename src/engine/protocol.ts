import type { Farewell } from './commands'
import type { Patch } from './patch'
import type { View } from './roomView'

/** Rises only when an older build could no longer play with this one. */
export const PROTOCOL_VERSION = 1

/** What the host sends. A guest ignores a kind of frame that it does not know. */
export type HostFrame =
  /** Answers a hello, before any view, and then comes once a second. */
  | {
      readonly t: 'ping'
      /** Host time. */
      readonly at: number
      /** Rises each time the host has slept, which makes all earlier measurements void. */
      readonly epoch: number
      /** Host time less the guest's time when the last pong arrived: the most they can differ. */
      readonly most?: number
    }
  | { readonly t: 'view'; readonly view: View }
  | { readonly t: 'patch'; readonly patch?: Patch; readonly cues?: readonly unknown[] }
  | { readonly t: 'refused'; readonly code: string }
  | { readonly t: 'bye'; readonly reason: Farewell }
