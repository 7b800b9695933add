// What every screen is shown of the evening and the programme.
import * as v from 'valibot'
import { FigureSchema } from './feats'
import { MAX_PROGRAMME_MATCHES, MAX_TITLE_LENGTH } from './limits'

const Whole = v.pipe(v.number(), v.safeInteger())
const Id = v.pipe(v.string(), v.maxLength(64))
const List = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly())

export const TitleSchema = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))
/** By seat. A point taken by hand can leave a total under zero. */
export const PointsSchema = v.pipe(v.record(Id, Whole), v.readonly())

/** How many times a match counts. */
export const WeightSchema = v.picklist([0, 1, 2])

/** A change that the host made by hand. */
export const RulingSchema = v.variant('is', [
  v.object({ is: v.literal('point'), id: Whole, seat: Id, points: v.picklist([1, -1]) }),
  v.object({
    is: v.literal('weight'),
    id: Whole,
    match: Whole,
    weight: WeightSchema,
    was: WeightSchema,
  }),
  v.object({ is: v.literal('reset'), id: Whole }),
])

const FinaleSchema = v.object({
  awards: List(v.object({ game: Id, id: Id, seats: List(Id), figure: FigureSchema })),
  /** The places between which they climbed. */
  comeback: v.nullable(v.object({ seats: List(Id), from: Whole, to: Whole })),
})

/** The game is null for a match from a version that did not note it. */
const MatchSchema = v.object({
  id: Whole,
  game: v.nullable(Id),
  weight: WeightSchema,
  points: PointsSchema,
})

export const LedgerViewSchema = v.object({
  /** The same on every device, and new after a reset. */
  id: Id,
  matches: List(MatchSchema),
  /** The match in play as it stood after its last round. It may carry on the last of `matches`. */
  playing: v.nullable(MatchSchema),
  byHand: PointsSchema,
  /** The totals as they were when the latest match began. */
  before: PointsSchema,
  /** The latest ones, the newest last. Only that one can be undone. */
  rulings: List(RulingSchema),
  /** Set once the evening has been ended. */
  finale: v.nullable(FinaleSchema),
})

const ItemViewSchema = v.object({
  id: Whole,
  game: Id,
  setup: v.unknown(),
  rounds: v.nullable(Whole),
  /** How many of them were decided before the match in play, or before the next start. */
  done: Whole,
  status: v.picklist(['waiting', 'playing', 'played', 'skipped']),
})

export const ProgrammeViewSchema = v.object({
  name: TitleSchema,
  items: v.pipe(v.array(ItemViewSchema), v.maxLength(MAX_PROGRAMME_MATCHES), v.readonly()),
})

export type Weight = v.InferOutput<typeof WeightSchema>
export type Ruling = v.InferOutput<typeof RulingSchema>
export type Finale = v.InferOutput<typeof FinaleSchema>
export type LedgerView = v.InferOutput<typeof LedgerViewSchema>
export type ItemView = v.InferOutput<typeof ItemViewSchema>
export type ProgrammeView = v.InferOutput<typeof ProgrammeViewSchema>
