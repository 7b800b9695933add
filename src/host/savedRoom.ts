import * as v from 'valibot'
import { readSnapshot, type Snapshot } from '../engine/room/snapshotFormat'
import type { Choice } from '../engine/room/state'
import { deleteLocal, readLocal, writeLocals } from '../storage/local'
import type { RestoreFault } from './messages'
import { isRoomLocked } from './roomLock'

const ROOM_KEY = 'room'
/** The content that the room's settings name, by id. */
const CONTENT_KEY = 'room-settings'

const SavedSchema = v.object({ secret: v.string(), snapshot: v.unknown() })
const ContentSchema = v.record(v.string(), v.unknown())

export interface SavedRoom {
  readonly secret: string
  readonly snapshot: Snapshot
}

export interface SavedRoomSummary {
  readonly code: string
  readonly players: number
  /** It is open in some tab, and cannot be reopened in another. */
  readonly running: boolean
}

/** The content is written only when given, in one transaction with the room. */
export function writeSavedRoom(room: SavedRoom, content?: Choice['content']): Promise<boolean> {
  return writeLocals(content ? { [ROOM_KEY]: room, [CONTENT_KEY]: content } : { [ROOM_KEY]: room })
}

export async function readSavedRoom(): Promise<SavedRoom | RestoreFault> {
  const row = await readLocal(ROOM_KEY, v.unknown())
  if (row === undefined) return 'none'
  if (!v.is(SavedSchema, row)) return 'damaged'
  const snapshot = readSnapshot(row.snapshot)
  return typeof snapshot === 'string' ? snapshot : { secret: row.secret, snapshot }
}

export async function readSavedContent(): Promise<Choice['content']> {
  return (await readLocal(CONTENT_KEY, ContentSchema)) ?? {}
}

export async function peekSavedRoom(): Promise<SavedRoomSummary | null> {
  const saved = await readSavedRoom()
  if (typeof saved === 'string') return null
  const { code, members } = saved.snapshot
  const players = members.filter((one) => one.number !== null && one.presence !== 'gone').length
  return { code, players, running: await isRoomLocked() }
}

export async function discardSavedRoom(): Promise<void> {
  await Promise.all([deleteLocal(ROOM_KEY), deleteLocal(CONTENT_KEY)])
}
