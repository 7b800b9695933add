import * as v from 'valibot'
import { TitleSchema, WeightSchema } from './eveningShapes'
import {
  MAX_LANGUAGE_TAG,
  MAX_PLAYERS,
  MAX_PROGRAMME_MATCHES,
  MAX_PROGRAMME_ROUNDS,
} from './limits'
import { REACHES } from './roomView'

const Id = v.pipe(v.string(), v.maxLength(16))
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const ContentId = v.pipe(v.string(), v.maxLength(64))

export const RoundsSchema = v.pipe(Count, v.minValue(1), v.maxValue(MAX_PROGRAMME_ROUNDS))

export const LineUpSchema = v.pipe(
  v.array(v.object({ game: Id, settings: v.unknown(), rounds: v.nullable(RoundsSchema) })),
  v.minLength(1),
  v.maxLength(MAX_PROGRAMME_MATCHES),
)

/** A seat with no device, in place of one's own: for its carrier, and for whoever steers. */
const Carried = v.optional(Id)

/** What anyone may ask for their own seat. */
const LanguageTag = v.pipe(v.string(), v.maxLength(MAX_LANGUAGE_TAG), v.regex(/^[a-z]+(-\w+)*$/))

const OWN_COMMANDS = [
  v.object({ type: v.literal('leave'), seat: Carried }),
  v.object({ type: v.literal('sitOut'), out: v.boolean(), seat: Carried }),
  v.object({ type: v.literal('enlarge'), on: v.boolean(), seat: Carried }),
  v.object({ type: v.literal('seatLanguage'), language: v.nullable(LanguageTag), seat: Carried }),
  /** From the device that announces: the language that it shows. */
  v.object({ type: v.literal('tableLanguage'), language: LanguageTag }),
  /** On the sender's device. Only those who steer can add a bot. */
  v.object({ type: v.literal('addSeat'), name: v.string(), kind: v.picklist(['local', 'bot']) }),
  /** The games that have been played on this device. */
  v.object({ type: v.literal('knows'), games: v.pipe(v.array(Id), v.maxLength(32)) }),
  v.object({ type: v.literal('rename'), name: v.string() }),
  /** Answers "Are you …?" with that dropped seat, or with null for "no". */
  v.object({ type: v.literal('claim'), seat: v.nullable(Id) }),
  /** This device has found that it cannot keep spare links waiting. */
  v.object({ type: v.literal('standDown') }),
  /** This device has a motion sensor. */
  v.object({ type: v.literal('senses') }),
  /** Offers some content to keep: the host to everyone, and a guest to the host. */
  v.object({
    type: v.literal('give'),
    game: Id,
    name: TitleSchema,
    size: Count,
    content: v.object({ $content: ContentId }),
  }),
  v.object({ type: v.literal('dropGift'), id: ContentId, from: Id }),
  v.object({ type: v.literal('answerMove'), accept: v.boolean() }),
  /** This device holds all of the parcel with that word. */
  v.object({ type: v.literal('holdParcel'), word: v.string() }),
] as const

/** What the host may ask, and whoever has the remote. */
const STEERING_COMMANDS = [
  v.object({ type: v.literal('choose'), game: Id, settings: v.unknown() }),
  /** As `choose`, but stale once the room has left that game's lobby. */
  v.object({ type: v.literal('configure'), game: Id, settings: v.unknown() }),
  v.object({
    type: v.literal('start'),
    /** The room's `matches` as the sender saw it. It replaces a match that is running. */
    after: Count,
    without: v.optional(v.pipe(v.array(Id), v.maxLength(MAX_PLAYERS)), []),
    /** The game's lesson comes first, if it is due. */
    teach: v.optional(v.boolean(), false),
    /** An action to take as the match begins. If it is refused, so is the start. */
    opening: v.optional(v.unknown()),
  }),
  /** From the lesson's card that the sender saw, to another. Past the last, the match begins. */
  v.object({ type: v.literal('turnLesson'), from: Count, to: Count }),
  v.object({ type: v.literal('end'), match: Count }),
  v.object({ type: v.literal('pause'), match: v.optional(Count) }),
  /** With `pausedAt`, the room time of the pause that is meant, it cannot end a later one. */
  v.object({ type: v.literal('resume'), match: v.optional(Count), pausedAt: v.optional(Count) }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('remove'), id: Id }),
  v.object({ type: v.literal('askFirst'), on: v.boolean() }),
  /** Answers for the name that was read, and is stale if another waits by now. */
  v.object({ type: v.literal('answerName'), id: Id, name: v.string(), accept: v.boolean() }),
  v.object({ type: v.literal('ease'), id: Id, on: v.boolean() }),
  /** Puts a seat with no phone on that player's phone. */
  v.object({ type: v.literal('carry'), id: Id, by: Id }),
  v.object({ type: v.literal('renamePlayer'), id: Id, name: v.string() }),
  v.object({ type: v.literal('letBack'), id: Id }),
  /** Brings a seat with no phone to the host's device, from one that has dropped. */
  v.object({ type: v.literal('bringSeat'), id: Id }),
  /** Where both know a secret of the round, it is refused unless the round may be dealt again. */
  v.object({ type: v.literal('giveSeat'), seat: Id, to: Id, dealAgain: v.optional(v.boolean()) }),
  v.object({ type: v.literal('refuseSeat'), to: Id }),
] as const

/** These two lists are for those who steer too. */
const EVENING_COMMANDS = [
  v.object({ type: v.literal('givePoint'), seat: Id, points: v.picklist([1, -1]) }),
  /** Says how many times the match with that id counts. */
  v.object({ type: v.literal('weigh'), of: Count, weight: WeightSchema }),
  v.object({ type: v.literal('resetEvening') }),
  /** Stale unless that is the latest of the three changes above. */
  v.object({ type: v.literal('undoRuling'), id: Count }),
  /** Ends any match, and leads to the finale. `after` is as in `start`. */
  v.object({ type: v.literal('endEvening'), after: Count }),
  v.object({ type: v.literal('playOn') }),
  v.object({ type: v.literal('newEvening') }),
] as const

const PROGRAMME_COMMANDS = [
  /** Its `settings` fit `LineUpSchema`. With a name it is a new programme, and with none it adds. */
  v.object({ type: v.literal('lineUp'), name: v.nullable(TitleSchema), settings: v.unknown() }),
  v.object({ type: v.literal('configureItem'), item: Count, settings: v.unknown() }),
  v.object({ type: v.literal('setRounds'), item: Count, rounds: RoundsSchema }),
  /** Before no other, it goes last. */
  v.object({ type: v.literal('moveItem'), item: Count, before: v.nullable(Count) }),
  v.object({ type: v.literal('skipItem'), item: Count, skipped: v.boolean() }),
  v.object({ type: v.literal('dropProgramme') }),
] as const

/** What only the device that runs the room may ask. */
const HOST_COMMANDS = [
  /** With no seat, the host takes the remote back. */
  v.object({ type: v.literal('giveRemote'), to: v.nullable(Id) }),
  /** What the host has for this game, such as its packs, for the remote to choose among. */
  v.object({ type: v.literal('offer'), items: v.unknown() }),
  /** Draws another code, when the broker says that this one is taken. */
  v.object({ type: v.literal('recode') }),
  /** Says whether the code works, so that no device shows a link that leads nowhere. */
  v.object({ type: v.literal('reach'), reach: v.picklist(REACHES) }),
  /** Asks a guest to take the room. With nobody, it takes the question back. */
  v.object({ type: v.literal('move'), to: v.nullable(Id) }),
  /** Another host has the room, and has agreed to take this one's guests. */
  v.object({ type: v.literal('giveWay') }),
  v.object({ type: v.literal('close') }),
] as const

export const CommandSchema = v.variant('type', [
  ...OWN_COMMANDS,
  ...STEERING_COMMANDS,
  ...EVENING_COMMANDS,
  ...PROGRAMME_COMMANDS,
  ...HOST_COMMANDS,
])

export type OwnCommand = v.InferOutput<(typeof OWN_COMMANDS)[number]>
export type SteeringCommand = v.InferOutput<(typeof STEERING_COMMANDS)[number]>
export type EveningCommand = v.InferOutput<(typeof EVENING_COMMANDS)[number]>
export type ProgrammeCommand = v.InferOutput<(typeof PROGRAMME_COMMANDS)[number]>
export type HostCommand = v.InferOutput<(typeof HOST_COMMANDS)[number]>

function isAmong<Kind extends CheckedCommand>(
  list: readonly { entries: { type: { literal: Kind['type'] } } }[],
): (command: CheckedCommand) => command is Kind {
  return (command): command is Kind =>
    list.some(({ entries }) => entries.type.literal === command.type)
}

export const isOwnCommand = isAmong<OwnCommand>(OWN_COMMANDS)
export const isEveningCommand = isAmong<EveningCommand>(EVENING_COMMANDS)
export const isProgrammeCommand = isAmong<ProgrammeCommand>(PROGRAMME_COMMANDS)
export const isHostCommand = isAmong<HostCommand>(HOST_COMMANDS)

export type Command = v.InferInput<typeof CommandSchema>
export type CheckedCommand = v.InferOutput<typeof CommandSchema>

/** Why the room refused a command or an action. A game adds codes of its own. */
export type RoomRefusal =
  | 'stale'
  | 'host-only'
  | 'not-steering'
  | 'bad-action'
  | 'bad-settings'
  | 'missing-content'
  | 'unknown-game'
  | 'no-game'
  | 'in-match'
  | 'too-few-players'
  | 'room-full'
  | 'programme-full'
  | 'name-empty'
  | 'name-too-long'
  | 'name-set'
  | 'locked'
  | 'holds-card'
  | 'no-such-seat'
  | 'seat-not-dropped'
  | 'not-their-seat'
  | 'knows-secret'
  | 'cannot-host'
  | 'moving'
  | 'game-error'

/** Why a link was sent away. After any of these, the guest does not come back by itself. */
export const FAREWELLS = [
  'locked',
  'declined',
  'room-full',
  'removed',
  'left',
  'closed',
  'replaced',
  'seat-given',
  'wrong-room',
  'name-empty',
  'name-too-long',
  'guest-outdated',
  'host-outdated',
  'malformed',
  'oversized',
  'flooding',
] as const

export type Farewell = (typeof FAREWELLS)[number]
