import type { LinkId } from '../engine/hub/connection'
import type { Reign } from '../engine/reign'
import type { GivenRoom } from '../engine/room/snapshot'
import type { SnapshotFault } from '../engine/room/snapshotFormat'

/** A new room that is saved, one that is lost with its page, the one saved last, or another's. */
export type RoomKind = 'saved' | 'unsaved' | 'restored' | GivenRoom

/** What the page must know of the room that runs in its worker. */
export interface RoomFacts {
  /** Known to this host alone, and kept through a restore. It proves the room to the broker. */
  readonly secret: string
  readonly reign: Reign
  readonly pact: string
  /** Opens the host's own seat, in a restored room that has one. */
  readonly hostToken: string | null
  readonly tableToken: string
}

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
  | { readonly type: 'ready'; readonly facts: RoomFacts }
  | { readonly type: 'unavailable'; readonly reason: RestoreFault }
  | { readonly type: 'save-failed' }
  | { readonly type: 'stopped' }

export const ADMITTED = 'admitted'
/** It is followed by the farewell, if there was one. */
export const CLOSE = 'close '

export function toLine(link: LinkId, frame: string): string {
  return `${link} ${frame}`
}

export function fromLine(line: string): [link: LinkId, frame: string] {
  const space = line.indexOf(' ')
  return [Number(line.slice(0, space)), line.slice(space + 1)]
}
