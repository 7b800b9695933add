import type { LinkId } from '../engine/hub/connection'
import type { SnapshotFault } from '../engine/room/snapshotFormat'

/** A new room that is saved, one that is lost with its page, or the one that was saved last. */
export type RoomKind = 'saved' | 'unsaved' | 'restored'

export type RestoreFault = SnapshotFault | 'none'

export type ToWorker =
  /** A link's id, a space, and a frame from it. A string is the cheapest thing to post. */
  | string
  | { readonly type: 'start'; readonly kind: RoomKind }
  | { readonly type: 'open'; readonly link: LinkId; readonly trusted: boolean }
  | { readonly type: 'closed'; readonly link: LinkId }
  | { readonly type: 'congestion'; readonly link: LinkId; readonly congested: boolean }
  | { readonly type: 'stop' }

export type FromWorker =
  /** One step's output, a line each: a link's id, a space, and a frame or one of the words below. */
  | string
  /** `hostToken` opens the host's own seat, in a restored room that has one. */
  | { readonly type: 'ready'; readonly secret: string; readonly hostToken: string | null }
  | { readonly type: 'unavailable'; readonly reason: RestoreFault }
  | { readonly type: 'save-failed' }
  | { readonly type: 'stopped' }

export const ADMITTED = 'admitted'
export const CLOSE = 'close'
export const CLOSE_FOR_GOOD = 'close-for-good'

export function toLine(link: LinkId, frame: string): string {
  return `${link} ${frame}`
}

export function fromLine(line: string): [link: LinkId, frame: string] {
  const space = line.indexOf(' ')
  return [Number(line.slice(0, space)), line.slice(space + 1)]
}
