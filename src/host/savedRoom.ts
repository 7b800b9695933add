import * as v from 'valibot'
import { namesOnly } from '../engine/content'
import { readSnapshot, type Snapshot } from '../engine/room/snapshotFormat'
import type { Choice } from '../engine/room/state'
import { changeLocals, deleteLocal, readLocal } from '../storage/local'
import type { RestoreFault } from './messages'
import { isRoomLocked } from './roomLock'

const ROOM_KEY = 'room'
/** The content that the room's settings name, by id. */
const CONTENT_KEY = 'room-settings'

/** The ids in that row. It is small enough to read before each save. */
const IDS_KEY = 'room-settings-ids'

const SavedSchema = v.object({ secret: v.string(), snapshot: v.unknown() })
const ContentSchema = v.record(v.string(), v.unknown())

export interface SavedRoom {
  readonly secret: string
  readonly snapshot: Snapshot
}

export interface SavedRoomSummary {
  readonly code: string
  readonly players: number
  readonly reign: string
  /** It is open in some tab, and cannot be reopened in another. */
  readonly running: boolean
}

/** One transaction. The content is large, and is written only when storage does not hold it. */
export function writeSavedRoom(room: SavedRoom, content: Choice['content']): Promise<boolean> {
  const ids = [room.secret, ...Object.keys(content)].join()
  return changeLocals(IDS_KEY, (stored) =>
    stored === ids
      ? { [ROOM_KEY]: room }
      : { [ROOM_KEY]: room, [CONTENT_KEY]: content, [IDS_KEY]: ids },
  )
}

export async function readSavedRoom(): Promise<SavedRoom | RestoreFault> {
  const row = await readLocal(ROOM_KEY, v.unknown())
  if (row === undefined) return 'none'
  if (!v.is(SavedSchema, row)) return 'damaged'
  const snapshot = readSnapshot(row.snapshot)
  return typeof snapshot === 'string' ? snapshot : { secret: row.secret, snapshot }
}

/** Null if some of what the room's settings name is missing. */
export async function readSavedContent({ snapshot }: SavedRoom): Promise<Choice['content'] | null> {
  const content = (await readLocal(CONTENT_KEY, ContentSchema)) ?? {}
  return namesOnly(snapshot.game?.settings, content) ? content : null
}

export async function peekSavedRoom(): Promise<SavedRoomSummary | null> {
  const saved = await readSavedRoom()
  if (typeof saved === 'string') return null
  const running = await isRoomLocked()
  if (!running && !(await readSavedContent(saved))) return null
  const { code, members, reign } = saved.snapshot
  const players = members.filter((one) => one.number !== null && one.presence !== 'gone').length
  return { code, players, reign: reign.id, running }
}

/** Gives whether it is gone. */
export async function discardSavedRoom(): Promise<boolean> {
  await Promise.all([ROOM_KEY, IDS_KEY, CONTENT_KEY].map(deleteLocal))
  return (await readSavedRoom()) === 'none'
}
