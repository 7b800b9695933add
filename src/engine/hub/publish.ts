import { DROPPED_AFTER_MS, MAX_VIEW_CHARACTERS } from '../limits'
import { diff, type Patch } from '../patch'
import type { HostFrame } from '../protocol'
import { readsNames } from '../room/names'
import type { AddressedCue, Room } from '../room/state'
import { gameView, outsideView, roomView } from '../room/views'
import type { View } from '../roomView'
import { isCongested, tapToTell, type Client, type Connection } from './connection'
import type { Links } from './links'

const VIEW_PARTS = ['me', 'room', 'game'] as const satisfies (keyof View)[]

/**
 * Sends each link what has changed in its own view, with its cues, and nothing at all when nothing
 * has. A link that is not keeping up is passed over, and later gets one patch for all it missed.
 */
export function publish(room: Room, links: Links): void {
  const { all, port, run } = links
  const { cues } = room
  room.cues = []
  const [forAll, forSteering] = [roomView(room, false), roomView(room, true)]
  const changes = sharedChanges()

  for (const connection of all.values()) {
    const { client } = connection
    if (!client || isLagging(connection, room.hostTime)) continue
    const { viewer, sent } = client
    let shared = viewer.steers ? forSteering : forAll
    if (viewer.steers && !readsNames(room, viewer)) shared = roomView(room, true, false)
    const lastGood = sent && sent.room.matches === shared.matches ? sent.game : null
    let view: View
    if (viewer.outside) view = { me: viewer, room: outsideView(room, viewer.id), game: null }
    else {
      const game = gameView(room, viewer)
      view = { me: viewer, room: shared, game: game === undefined ? lastGood : game }
      const isNew = !sent || sent.me.outside
      if (isNew && !connection.trusted && !connection.via) port.admitted(connection.id)
    }

    const { untoldTap } = client
    let frame = encode(room, client, view, viewer.outside ? [] : cues, changes, run)
    if (frame !== null && !connection.trusted && frame.length > MAX_VIEW_CHARACTERS) {
      room.onFault(new RangeError(`A view is over ${MAX_VIEW_CHARACTERS} characters`))
      view = { ...view, game: lastGood }
      client.untoldTap = untoldTap
      frame = encode(room, client, view, [], changes, run)
    }
    client.sent = view
    if (frame !== null) links.write(connection, frame)
    if (viewer.steers && !viewer.hosts && room.offer !== null && room.offer !== client.offer) {
      client.offer = room.offer
      links.write(connection, `{"t":"offer","offer":${room.offer}}`)
    }
  }
}

export function isLagging(connection: Connection, now: number): boolean {
  if (connection.trusted) return false
  return isCongested(connection) || now - connection.heardAt >= DROPPED_AFTER_MS
}

type Changes = (sent: View, view: View) => Patch | undefined

/** Everyone shares the room's view, and many the game's, so each is compared only once. */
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
  room: Room,
  client: Client,
  view: View,
  all: readonly AddressedCue[],
  changes: Changes,
  run: string,
): string | null {
  const { sent } = client
  const write = (frame: HostFrame): string => JSON.stringify({ ...frame, tap: tapToTell(client) })
  if (!sent)
    return write({
      t: 'view',
      view,
      run,
      content: view.me.steers ? [...room.content.keys()] : undefined,
    })
  const patch = changes(sent, view)
  let cues: unknown[] | undefined
  for (const { audience, cue } of all) {
    if (audience === 'all' || audience === view.me.seat) (cues ??= []).push(cue)
  }
  if (patch === undefined && !cues) return null
  return write({ t: 'patch', patch, cues })
}
