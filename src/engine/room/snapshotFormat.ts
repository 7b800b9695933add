import * as v from 'valibot'

/** Rises with any change to this format, or to the shape of a game's state or settings. */
export const SNAPSHOT_VERSION = 1

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const List = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly())

const MemberSchema = v.object({
  id: v.string(),
  token: v.nullable(v.string()),
  pages: List(v.string()),
  name: v.string(),
  number: v.nullable(Count),
  kind: v.picklist(['device', 'local', 'bot']),
  presence: v.picklist(['present', 'dropped', 'gone']),
  sittingOut: v.boolean(),
  watching: v.boolean(),
  lateFor: v.nullable(Count),
})

/** A room without its chosen game's settings, which are large and seldom change. */
export const SnapshotSchema = v.object({
  version: v.literal(SNAPSHOT_VERSION),
  code: v.string(),
  locked: v.boolean(),
  hostSeat: v.nullable(v.string()),
  members: List(MemberSchema),
  arrivals: Count,
  voidTokens: List(v.object({ token: v.string(), reason: v.picklist(['removed', 'handed-over']) })),
  game: v.nullable(v.string()),
  match: v.nullable(v.object({ id: Count, state: v.unknown(), counted: v.boolean() })),
  matches: Count,
  roomTime: Count,
  paused: v.boolean(),
  evening: v.record(v.string(), Count),
})

export type Snapshot = v.InferOutput<typeof SnapshotSchema>
export type SnapshotFault = 'damaged' | 'newer'

export function readSnapshot(data: unknown): Snapshot | SnapshotFault {
  const snapshot = v.safeParse(SnapshotSchema, data)
  if (snapshot.success) return snapshot.output
  const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(SNAPSHOT_VERSION)) })
  return v.is(Newer, data) ? 'newer' : 'damaged'
}
