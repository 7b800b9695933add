import type { LinkId } from '../engine/hub/connection'
import type { SnapshotFault } from '../engine/room/snapshotFormat'

export type RoomOptions =
  /** With no name, the host is a table. A room that is not saved is lost with its page. */
  { readonly hostName: string | null; readonly saved: boolean } | { readonly restore: true }

export type RestoreFault = SnapshotFault | 'none'

export type ToWorker =
  /** A link's id, a space, and a frame from it. A string is the cheapest thing to post. */
  | string
  | { readonly type: 'start'; readonly options: RoomOptions }
  | { readonly type: 'open'; readonly link: LinkId; readonly trusted: boolean }
  | { readonly type: 'closed'; readonly link: LinkId }
  | { readonly type: 'congestion'; readonly link: LinkId; readonly congested: boolean }
  | { readonly type: 'stop' }

export type FromWorker =
  /** One step's output, a line each: a link's id, a space and a frame, or no frame to close it. */
  | string
  | { readonly type: 'ready'; readonly secret: string }
  | { readonly type: 'unavailable'; readonly reason: RestoreFault }
  | { readonly type: 'save-failed' }
  | { readonly type: 'stopped' }

export function toLine(link: LinkId, frame = ''): string {
  return `${link} ${frame}`
}

export function fromLine(line: string): [link: LinkId, frame: string] {
  const space = line.indexOf(' ')
  return [Number(line.slice(0, space)), line.slice(space + 1)]
}
