import * as v from 'valibot'
import { FIRST_REIGN, ReignSchema } from '../reign'

/**
 * Rises with any change to this format, and the protocol with it, since a room moves as a snapshot.
 * A game's state and settings go by that game's version.
 */
export const SNAPSHOT_VERSION = 4

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const List = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly())

const Scores = v.record(v.string(), Count)

const MemberSchema = v.object({
  id: v.string(),
  token: v.nullable(v.string()),
  carrier: v.nullable(v.string()),
  pages: List(v.string()),
  name: v.string(),
  number: v.nullable(Count),
  kind: v.picklist(['device', 'local', 'bot']),
  presence: v.picklist(['present', 'dropped', 'gone']),
  sittingOut: v.boolean(),
  watching: v.boolean(),
  games: v.nullable(v.record(v.string(), v.number())),
  arrival: Count,
  heardAfter: Count,
  claim: v.nullable(v.string()),
  outside: v.boolean(),
  keepsake: v.nullable(v.object({ game: v.string(), value: v.unknown() })),
})

const FormerSchema = v.object({
  token: v.string(),
  reason: v.picklist(['removed', 'let-back', 'left', 'seat-given']),
  id: v.string(),
  name: v.string(),
  pages: List(v.string()),
})

const ResultSchema = v.object({
  rounds: List(Scores),
  ranked: List(v.string()),
  openTo: v.nullable(v.string()),
  progress: v.optional(v.object({ rounds: Count, value: v.unknown() })),
})

/** A room without the content that its settings name, which is large and seldom changes. */
const SnapshotSchema = v.object({
  version: v.literal(SNAPSHOT_VERSION),
  code: v.string(),
  locked: v.boolean(),
  hostSeat: v.nullable(v.string()),
  remote: v.nullable(v.string()),
  members: List(MemberSchema),
  arrivals: Count,
  formers: List(FormerSchema),
  game: v.nullable(v.object({ id: v.string(), version: Count, settings: v.unknown() })),
  match: v.nullable(v.object({ id: Count, state: v.unknown(), counted: v.boolean() })),
  matches: Count,
  roomTime: Count,
  paused: v.boolean(),
  evening: v.object({ earlier: Scores, results: List(ResultSchema) }),
  reign: ReignSchema,
  story: v.string(),
  voided: v.boolean(),
  /** Where these two are empty, they are drawn when the room is opened. */
  pact: v.string(),
  tableToken: v.string(),
  standIns: List(v.string()),
})

export type Snapshot = v.InferOutput<typeof SnapshotSchema>
export type SnapshotFault = 'damaged' | 'newer'

/** The parts of version 1 that have changed since. */
const FirstSchema = v.looseObject({
  version: v.literal(1),
  members: v.array(v.looseObject({})),
  voidTokens: v.array(v.looseObject({ reason: v.string() })),
  game: v.nullable(v.string()),
})

/** Version 1 kept its settings whole beside the snapshot, which reads as content named `settings`. */
function fromFirst(first: v.InferOutput<typeof FirstSchema>): unknown {
  return {
    ...first,
    version: 2,
    remote: null,
    members: first.members.map((member) => ({ ...member, games: null })),
    voidTokens: first.voidTokens.map((entry) =>
      entry.reason === 'handed-over' ? { ...entry, reason: 'seat-given' } : entry,
    ),
    game:
      first.game === null
        ? null
        : { id: first.game, version: 1, settings: { $content: 'settings' } },
  }
}

/** The parts of version 2 that have changed since. */
const SecondSchema = v.looseObject({
  version: v.literal(2),
  members: v.array(v.looseObject({ id: v.string() })),
  arrivals: Count,
  voidTokens: v.array(v.looseObject({})),
})

/** Version 2 kept only the evening's totals, and not whose a void token had been. */
function fromSecond(second: v.InferOutput<typeof SecondSchema>): unknown {
  const { members, arrivals, voidTokens, evening } = second
  const unasked = { heardAfter: arrivals, claim: null, outside: false, keepsake: null }
  return {
    ...second,
    version: 3,
    members: members.map((member) => ({ ...member, ...unasked, arrival: 0 })),
    formers: voidTokens.map((entry, index) => ({
      ...entry,
      id: `s${arrivals + index + 1}`,
      name: 'Someone',
      pages: [],
    })),
    arrivals: arrivals + voidTokens.length,
    evening: { earlier: evening, results: [] },
  }
}

const ThirdSchema = v.looseObject({ version: v.literal(3), members: v.array(v.looseObject({})) })

/** In version 3 a room had only ever one host. */
function fromThird(third: v.InferOutput<typeof ThirdSchema>): unknown {
  return {
    ...third,
    version: SNAPSHOT_VERSION,
    members: third.members.map((member) => ({ ...member, carrier: null })),
    ...{ reign: FIRST_REIGN, story: '', voided: false, pact: '', tableToken: '', standIns: [] },
  }
}

export function readSnapshot(data: unknown): Snapshot | SnapshotFault {
  const second = v.is(FirstSchema, data) ? fromFirst(data) : data
  const third = v.is(SecondSchema, second) ? fromSecond(second) : second
  const latest = v.is(ThirdSchema, third) ? fromThird(third) : third
  const snapshot = v.safeParse(SnapshotSchema, latest)
  if (snapshot.success) return snapshot.output
  const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(SNAPSHOT_VERSION)) })
  return v.is(Newer, data) ? 'newer' : 'damaged'
}
