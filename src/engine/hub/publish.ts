import { DROPPED_AFTER_MS, MAX_HOST_FRAME_BYTES } from '../limits'
import { diff, type Patch } from '../patch'
import type { HostFrame } from '../protocol'
import type { AddressedCue, Room } from '../room/state'
import { gameView, roomView } from '../room/views'
import type { View } from '../roomView'
import { exceedsBytes } from '../text'
import type { Connection, Port } from './connection'

const VIEW_PARTS = ['me', 'room', 'game'] as const satisfies (keyof View)[]

/**
 * Sends each link what has changed in its own view, with its cues, and nothing at all when nothing
 * has. A link that is not keeping up is passed over, and later gets one patch for all it missed.
 */
export function publish(room: Room, connections: Iterable<Connection>, port: Port): void {
  const { cues } = room
  room.cues = []
  const shared = roomView(room)
  const changes = sharedChanges()
  let publicGame: unknown

  for (const connection of connections) {
    const { session } = connection
    if (!session || isLagging(connection, room.hostTime)) continue
    const { viewer, sent } = session
    const isPublic = viewer.seat === null && !viewer.host
    const game = isPublic ? (publicGame ??= gameView(room, viewer)) : gameView(room, viewer)
    const lastGood = sent && sent.room.matches === shared.matches ? sent.game : null

    let view: View = { me: viewer, room: shared, game: game === undefined ? lastGood : game }
    let frame = encode(sent, view, cues, changes)
    if (frame !== null && !connection.trusted && exceedsBytes(frame, MAX_HOST_FRAME_BYTES)) {
      room.onFault(new RangeError(`A view is over ${MAX_HOST_FRAME_BYTES} bytes`))
      view = { me: viewer, room: shared, game: lastGood }
      frame = encode(sent, view, [], changes)
    }
    session.sent = view
    if (frame !== null) port.send(connection.id, frame)
  }
}

export function isLagging(connection: Connection, now: number): boolean {
  if (connection.trusted) return false
  return connection.congested || now - connection.heardAt >= DROPPED_AFTER_MS
}

type Changes = (sent: View, view: View) => Patch | undefined

/** Everyone shares the room's view, and spectators the game's, so each is compared only once. */
function sharedChanges(): Changes {
  const known = new Map<unknown, { after: unknown; patch: Patch | undefined }>()
  return (sent, view) => {
    let whole: Record<string, Patch> | undefined
    for (const part of VIEW_PARTS) {
      const [before, after] = [sent[part], view[part]]
      if (before === after) continue
      let change = known.get(before)
      if (!change || change.after !== after) {
        known.set(before, (change = { after, patch: diff(before, after) }))
      }
      if (change.patch !== undefined) (whole ??= {})[part] = change.patch
    }
    return whole
  }
}

function encode(
  sent: View | null,
  view: View,
  all: readonly AddressedCue[],
  changes: Changes,
): string | null {
  if (!sent) return JSON.stringify({ t: 'view', view } satisfies HostFrame)
  const patch = changes(sent, view)
  let cues: unknown[] | undefined
  for (const { audience, cue } of all) {
    if (audience === 'all' || audience === view.me.seat) (cues ??= []).push(cue)
  }
  if (patch === undefined && !cues) return null
  return JSON.stringify({ t: 'patch', patch, cues } satisfies HostFrame)
}
