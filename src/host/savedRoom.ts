import * as v from 'valibot'
import { namesOnly } from '../engine/content'
import { readSnapshot, savedChoices } from '../engine/room/snapshotFormat'
import type { Choice } from '../engine/room/state'
import { changeLocals, deleteLocal, readLocal } from '../storage/local'
import type { Beginning, RestoreFault, SavedRoom, StoreRequest } from './messages'
import { isRoomLocked } from './roomLock'

const ROOM_KEY = 'room'
/** The content that the room's settings name, by id. */
const CONTENT_KEY = 'room-settings'

/** The ids in that row. It is small enough to read before each save. */
const IDS_KEY = 'room-settings-ids'
/** How far the saved room's clock has run since. A quiet round writes only this. */
const TIME_KEY = 'room-time'

const SavedSchema = v.object({
  secret: v.string(),
  snapshot: v.unknown(),
  savedAt: v.fallback(v.optional(v.number()), undefined),
})
const TimeSchema = v.object({
  version: v.literal(1),
  /** The secret and the room time of the save that it follows. */
  secret: v.string(),
  from: v.number(),
  roomTime: v.number(),
  savedAt: v.number(),
})
const ContentSchema = v.record(v.string(), v.unknown())

export interface SavedRoomSummary {
  readonly code: string
  readonly players: number
  readonly reign: string
  /** By this device's clock. The release kept no such time. */
  readonly savedAt?: number
  /** It is open in some tab, and cannot be reopened in another. */
  readonly running: boolean
}

/**
 * One transaction. The content is large, and is written only when storage does not hold it. With
 * `roomTime`, the same goes for the room, which has been written before and has only run on.
 */
export function writeSavedRoom(
  room: SavedRoom,
  content: Choice['content'],
  roomTime?: number,
): Promise<boolean> {
  const { secret, snapshot } = room
  const ids = [secret, ...Object.keys(content)].join()
  const savedAt = Date.now()
  const row = { [ROOM_KEY]: { ...room, savedAt } }
  const time = { version: 1, secret, from: snapshot.roomTime, roomTime, savedAt }
  const news = roomTime === undefined ? row : { [TIME_KEY]: time }
  return changeLocals(IDS_KEY, (stored) =>
    stored === ids ? news : { ...row, ...news, [CONTENT_KEY]: content, [IDS_KEY]: ids },
  )
}

export async function readSavedRoom(): Promise<(SavedRoom & { savedAt?: number }) | RestoreFault> {
  const row = await readLocal(ROOM_KEY, v.unknown())
  if (row === undefined) return 'none'
  const { success, output } = v.safeParse(SavedSchema, row)
  if (!success) return 'damaged'
  const snapshot = readSnapshot(output.snapshot)
  if (typeof snapshot === 'string') return snapshot
  const time = await readLocal(TIME_KEY, TimeSchema)
  if (time?.secret !== output.secret || time.from !== snapshot.roomTime)
    return { ...output, snapshot }
  return { ...output, savedAt: time.savedAt, snapshot: { ...snapshot, roomTime: time.roomTime } }
}

/** Null if some of what the room's settings name is missing. */
export async function readSavedContent({ snapshot }: SavedRoom): Promise<Choice['content'] | null> {
  const content = (await readLocal(CONTENT_KEY, ContentSchema)) ?? {}
  return savedChoices(snapshot).every(({ settings }) => namesOnly(settings, content))
    ? content
    : null
}

export async function readWholeRoom(): Promise<Exclude<Beginning, string> | RestoreFault> {
  const saved = await readSavedRoom()
  if (typeof saved === 'string') return saved
  const content = await readSavedContent(saved)
  return content ? { ...saved, content } : 'damaged'
}

/** Does what one worker asks, in turn. Each answer is whether it was done. */
export function storeForWorker(): (request: StoreRequest) => Promise<boolean> {
  let content: Choice['content'] = {}
  let room: SavedRoom | undefined
  let last = Promise.resolve(true)
  async function serve(request: StoreRequest): Promise<boolean> {
    if (request.type === 'discard') return discardSavedRoom()
    if (request.type === 'write')
      return writeSavedRoom((room = request.room), (content = request.content ?? content))
    return room !== undefined && writeSavedRoom(room, content, request.roomTime)
  }
  return (request) => (last = last.then(() => serve(request)))
}

export async function peekSavedRoom(): Promise<SavedRoomSummary | null> {
  const saved = await readSavedRoom()
  if (typeof saved === 'string') return null
  const running = await isRoomLocked()
  if (!running && !(await readSavedContent(saved))) return null
  const { code, members, reign } = saved.snapshot
  const players = members.filter((one) => one.number !== null && one.presence !== 'gone').length
  return { code, players, reign: reign.id, savedAt: saved.savedAt, running }
}

/** Gives whether it is gone. */
export async function discardSavedRoom(): Promise<boolean> {
  await Promise.all([ROOM_KEY, IDS_KEY, CONTENT_KEY, TIME_KEY].map(deleteLocal))
  return (await readSavedRoom()) === 'none'
}
