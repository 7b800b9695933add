import * as v from 'valibot'
import { MAX_PLAYERS } from './limits'

const Id = v.pipe(v.string(), v.maxLength(16))
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** What a screen can ask of the room itself. All but the first three are the host's alone. */
export const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('leave') }),
  // The host may name a seat on its own device; everyone else speaks for their own.
  v.object({ type: v.literal('sitOut'), out: v.boolean(), seat: v.optional(Id) }),
  v.object({ type: v.literal('rename'), name: v.string() }),

  v.object({ type: v.literal('choose'), game: Id, settings: v.unknown() }),
  v.object({
    type: v.literal('start'),
    /** The room's `matches` as the host saw it. It replaces a match that is running. */
    after: Count,
    without: v.optional(v.pipe(v.array(Id), v.maxLength(MAX_PLAYERS)), []),
  }),
  v.object({ type: v.literal('end'), match: Count }),
  v.object({ type: v.literal('pause') }),
  v.object({ type: v.literal('resume') }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('remove'), id: Id }),
  v.object({ type: v.literal('addSeat'), name: v.string(), kind: v.picklist(['local', 'bot']) }),
  v.object({ type: v.literal('handOver'), seat: Id, to: Id }),
  v.object({ type: v.literal('resetEvening') }),
  /** Draws another code, when the broker says that this one is taken. */
  v.object({ type: v.literal('recode') }),
  v.object({ type: v.literal('close') }),
])

export type Command = v.InferInput<typeof CommandSchema>
export type CheckedCommand = v.InferOutput<typeof CommandSchema>

/** Why the room refused a command or an action. A game adds codes of its own. */
export type RoomRefusal =
  | 'stale'
  | 'host-only'
  | 'bad-action'
  | 'bad-settings'
  | 'unknown-game'
  | 'no-game'
  | 'in-match'
  | 'too-few-players'
  | 'room-full'
  | 'name-empty'
  | 'name-too-long'
  | 'no-such-seat'
  | 'seat-not-dropped'
  | 'already-playing'
  | 'game-error'

/** Why a link was sent away. After any of these, the guest does not come back by itself. */
export const FAREWELLS = [
  'locked',
  'room-full',
  'removed',
  'left',
  'closed',
  'replaced',
  'handed-over',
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
