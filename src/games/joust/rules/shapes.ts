import * as v from 'valibot'
import { once } from '../../../engine/shapes'
import { MaybeNum, Num, Seat, Seats, type Infer } from '../../kit/rules/schemas'
import { JOUST_REFUSALS } from './actions'
import { PART_IDS, ROLE_IDS, ROUND_MODE_IDS } from './ids'

const RoleIdSchema = v.picklist(ROLE_IDS)
const ModeIdSchema = v.picklist(ROUND_MODE_IDS)
const PartIdSchema = v.picklist(PART_IDS)
const OwnRoleSchema = v.object({ id: RoleIdSchema, mark: v.nullable(Seat) })

const OwnSideSchema = v.object({
  id: PartIdSchema,
  covert: v.boolean(),
  allies: Seats,
  /** Which of this round's deals it is from. */
  deal: Num,
})

/** From its first moment up to, but not including, `until`. */
const SpanSchema = v.object({ from: Num, until: Num })

/** What everyone may know of a player in a round. */
const CardSchema = v.object({
  seat: Seat,
  team: MaybeNum,
  part: v.nullable(PartIdSchema),
  /** Whole points, rounded up, so that it is 0 only for the dead. */
  health: Num,
  /** 0 in a mode that counts none. */
  deathCount: Num,
  /** Null while the player is here. A time that has passed means that they have no grace. */
  graceEndsAt: MaybeNum,
  /** Has no more part in the round. */
  out: v.boolean(),
  gone: v.boolean(),
})

const OwnCardSchema = v.object({
  ...CardSchema.entries,
  respawnAt: MaybeNum,
  /** In a mode with turns, when they fight. */
  turn: v.nullable(SpanSchema),
  role: v.nullable(OwnRoleSchema),
  side: v.nullable(OwnSideSchema),
  power: v.nullable(SpanSchema),
  /** What the role had to achieve in this stretch of its power is done. */
  fulfilled: v.boolean(),
})

const EntrantSchema = v.object({
  seat: Seat,
  status: v.picklist(['waiting', 'ready', 'watching', 'away']),
  team: MaybeNum,
})

const RoundResultSchema = v.object({
  deaths: Num,
  /** Players beaten, plus `rolePoints`. */
  points: Num,
  rolePoints: Num,
  role: v.nullable(RoleIdSchema),
  team: MaybeNum,
  part: v.nullable(PartIdSchema),
  /** A figure of the mode's own. */
  tally: MaybeNum,
})

const ScoreRowSchema = v.object({
  seat: Seat,
  /** Only where teams last the match. */
  team: MaybeNum,
  totalPoints: Num,
  totalDeaths: Num,
  /** Null for someone who did not play the round. */
  round: v.nullable(RoundResultSchema),
})

/** Rows and teams come with the highest total first. */
const ScoreboardSchema = once(
  v.object({
    round: Num,
    mode: v.nullable(ModeIdSchema),
    rows: v.array(ScoreRowSchema),
    /** Points are teams beaten, and level teams go by their members' points. */
    teams: v.array(v.object({ team: Num, points: Num, memberPoints: Num })),
  }),
)

const heading = {
  mode: ModeIdSchema,
  round: Num,
  roundCount: Num,
  /** For each base, whether it is in touch. Null in a match that has no use for any. */
  bases: v.nullable(v.array(v.boolean())),
  /** Which of them the viewer is. */
  base: MaybeNum,
}

const ReadyViewSchema = v.object({
  ...heading,
  phase: v.literal('ready'),
  entrants: v.array(once(EntrantSchema)),
  obstacle: v.nullable(v.picklist(JOUST_REFUSALS)),
  scoreboard: v.nullable(ScoreboardSchema),
  /** How many modes have been drawn. Null in a match of one mode. */
  drawn: MaybeNum,
  role: v.nullable(OwnRoleSchema),
  side: v.nullable(OwnSideSchema),
})

const PlayViewSchema = v.object({
  ...heading,
  phase: v.literal('play'),
  /** The countdown runs until then. */
  startsAt: Num,
  /** The secret sides have changed, so the countdown is longer. */
  dealtAgain: v.boolean(),
  /** Null in an untimed mode. */
  deadline: MaybeNum,
  /** The fight that is on or next, in a mode that times those instead. */
  lap: v.nullable(SpanSchema),
  /** The round is over before any deadline, and its result is being settled. */
  decided: v.boolean(),
  fast: v.boolean(),
  standoffAt: MaybeNum,
  /** How many players are not out. Null in a mode where everyone comes back. */
  standing: MaybeNum,
  /** A player in the round gets `me` and no cards, which keeps their traffic small. */
  cards: v.array(once(CardSchema)),
  me: v.nullable(OwnCardSchema),
  /** The mode's own, in the shape that it gives. */
  scene: v.unknown(),
})

const OverViewSchema = v.object({
  ...heading,
  phase: v.literal('over'),
  scoreboard: v.nullable(ScoreboardSchema),
})

export const ViewSchema = v.variant('phase', [PlayViewSchema, ReadyViewSchema, OverViewSchema])

export const CueSchema = v.variant('type', [
  /** To the player who died, with the milliseconds until they are back. */
  v.object({ type: v.literal('player:respawn-pending'), respawnIn: Num }),
  v.object({
    type: v.literal('player:respawn'),
    id: Seat,
    name: v.string(),
    number: Num,
    /** Milliseconds since the round began. */
    gameTime: Num,
  }),
])

export type OwnRole = Infer<typeof OwnRoleSchema>
export type OwnSide = Infer<typeof OwnSideSchema>
export type Span = Infer<typeof SpanSchema>
export type Card = Infer<typeof CardSchema>
export type OwnCard = Infer<typeof OwnCardSchema>
export type EntrantView = Infer<typeof EntrantSchema>
export type RoundResult = Infer<typeof RoundResultSchema>
export type ScoreRow = Infer<typeof ScoreRowSchema>
export type Scoreboard = Infer<typeof ScoreboardSchema>
export type ReadyView = Infer<typeof ReadyViewSchema>
export type PlayView = Infer<typeof PlayViewSchema>
export type OverView = Infer<typeof OverViewSchema>
export type JoustView = Infer<typeof ViewSchema>
export type Cue = Infer<typeof CueSchema>
