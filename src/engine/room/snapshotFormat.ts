import * as v from 'valibot'
import { PointsSchema, RulingSchema, TitleSchema, WeightSchema } from '../eveningShapes'
import { FeatsSchema } from '../feats'
import { ReignSchema } from '../reign'
import { upToDate } from './oldSnapshots'

/**
 * Rises with any change to this format, and the protocol with it, since a room moves as a snapshot.
 * A game's state and settings go by that game's version.
 */
export const SNAPSHOT_VERSION = 7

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
  wantedName: v.nullable(v.string()),
  named: v.boolean(),
  easier: v.boolean(),
  large: v.boolean(),
  language: v.nullable(v.string()),
  knows: List(v.string()),
  keepsake: v.nullable(v.object({ game: v.string(), value: v.unknown() })),
})

const FormerSchema = v.object({
  token: v.string(),
  reason: v.picklist(['removed', 'let-back', 'left', 'seat-given']),
  id: v.string(),
  name: v.string(),
  named: v.boolean(),
  pages: List(v.string()),
})

const ResultSchema = v.object({
  id: Count,
  game: v.nullable(v.string()),
  item: v.nullable(Count),
  weight: WeightSchema,
  feats: FeatsSchema,
  rounds: List(Scores),
  ranked: List(v.string()),
  openTo: v.nullable(v.string()),
  progress: v.optional(v.object({ rounds: Count, value: v.unknown() })),
})

const LedgerSchema = v.object({
  number: Count,
  earlier: Scores,
  earlierFeats: v.record(v.string(), FeatsSchema),
  results: List(ResultSchema),
  byHand: PointsSchema,
  rulings: List(RulingSchema),
})

const EveningSchema = v.object({
  ...LedgerSchema.entries,
  serial: Count,
  cleared: v.nullable(LedgerSchema),
  before: PointsSchema,
  over: v.boolean(),
})

const ChoiceSchema = v.object({ id: v.string(), version: Count, settings: v.unknown() })

const ProgrammeSchema = v.object({
  name: TitleSchema,
  items: List(
    v.object({
      id: Count,
      game: ChoiceSchema,
      rounds: v.nullable(Count),
      status: v.picklist(['waiting', 'played', 'skipped']),
    }),
  ),
  memory: v.record(v.string(), v.unknown()),
})

/** A room without the content that its settings name, which is large and seldom changes. */
const SnapshotSchema = v.object({
  version: v.literal(SNAPSHOT_VERSION),
  code: v.string(),
  locked: v.boolean(),
  asksFirst: v.boolean(),
  hostSeat: v.nullable(v.string()),
  remote: v.nullable(v.string()),
  members: List(MemberSchema),
  arrivals: Count,
  formers: List(FormerSchema),
  game: v.nullable(ChoiceSchema),
  match: v.nullable(
    v.object({ id: Count, item: v.nullable(Count), state: v.unknown(), counted: v.boolean() }),
  ),
  matches: Count,
  lesson: v.nullable(
    v.object({
      game: v.string(),
      card: Count,
      without: List(v.string()),
      opening: v.optional(v.unknown()),
    }),
  ),
  taught: List(v.string()),
  roomTime: Count,
  paused: v.boolean(),
  evening: EveningSchema,
  programme: v.nullable(ProgrammeSchema),
  reign: ReignSchema,
  story: v.string(),
  voided: v.boolean(),
  /** Where these two are empty, they are drawn when the room is opened. */
  pact: v.string(),
  tableToken: v.string(),
  standIns: List(v.string()),
})

export type Snapshot = v.InferOutput<typeof SnapshotSchema>
export type SavedChoice = v.InferOutput<typeof ChoiceSchema>
export type SnapshotFault = 'damaged' | 'newer'

export function readSnapshot(data: unknown): Snapshot | SnapshotFault {
  const snapshot = v.safeParse(SnapshotSchema, upToDate(data))
  if (snapshot.success) return snapshot.output
  const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(SNAPSHOT_VERSION)) })
  return v.is(Newer, data) ? 'newer' : 'damaged'
}

/** The chosen game, and each of the programme's. */
export function savedChoices({ game, programme }: Snapshot): SavedChoice[] {
  return [...(game ? [game] : []), ...(programme?.items ?? []).map((item) => item.game)]
}
