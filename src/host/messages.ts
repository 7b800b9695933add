import type { LinkId } from '../engine/hub/connection'
import type { Reign } from '../engine/reign'
import type { GivenRoom } from '../engine/room/snapshot'
import type { Snapshot, SnapshotFault } from '../engine/room/snapshotFormat'
import type { Choice } from '../engine/room/state'

/** A new room that is saved, one that is lost with its page, the one saved last, or another's. */
export type RoomKind = 'saved' | 'unsaved' | 'restored' | GivenRoom

export interface SavedRoom {
  readonly secret: string
  readonly snapshot: Snapshot
}

/** What a worker begins with. It has no storage of its own, so the page reads a saved room for it. */
export type Beginning =
  Exclude<RoomKind, 'restored'> | (SavedRoom & { readonly content: Choice['content'] })

/** What a worker asks of the page's storage. Content comes only when it has changed. */
export type StoreRequest =
  | { readonly type: 'write'; readonly room: SavedRoom; readonly content?: Choice['content'] }
  | { readonly type: 'time'; readonly roomTime: number }
  | { readonly type: 'discard' }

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
  | { readonly type: 'start'; readonly from: Beginning }
  | { readonly type: 'stored'; readonly done: boolean }
  | { readonly type: 'open'; readonly link: LinkId; readonly trusted: boolean }
  | { readonly type: 'closed'; readonly link: LinkId }
  | { readonly type: 'congestion'; readonly link: LinkId; readonly congested: boolean }
  | { readonly type: 'stop' }

export type FromWorker =
  /** One step's output, a line each: a link's id, a space, and a frame or one of the words below. */
  | string
  | { readonly type: 'ready'; readonly facts: RoomFacts }
  | { readonly type: 'unavailable'; readonly reason: RestoreFault }
  | { readonly type: 'store'; readonly request: StoreRequest }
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
