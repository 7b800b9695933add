import * as v from 'valibot'
import { CommandSchema } from './commands'
import { PROTOCOL_VERSION } from './protocol'

const Token = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/))
const Id = v.pipe(v.string(), v.maxLength(64))

const HelloSchema = v.object({
  t: v.literal('hello'),
  protocol: v.literal(PROTOCOL_VERSION),
  token: Token,
  /** The reign that the token is for, and the keys to a seat that was taken in an earlier one. */
  reign: v.optional(Id, ''),
  keys: v.optional(v.pipe(v.array(Token), v.maxLength(16)), []),
  /** This device could run the room. */
  standsIn: v.optional(v.boolean(), false),
  /** Names one page load, so that its two links are not taken for two tabs. */
  page: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  /** Counts that page's links. Of two that get through, the later one is kept. */
  attempt: v.optional(v.pipe(v.number(), v.safeInteger()), 0),
  name: v.string(),
  watch: v.optional(v.boolean(), false),
  /** The version of each game that this build has, by id. */
  games: v.record(v.string(), v.number()),
  /** The room that the guest means, if it knows one. */
  code: v.optional(v.nullable(v.string()), null),
})

/** Counts a page's taps from 1. The host tells the last that it read, so none is sent twice. */
const Tap = v.optional(v.pipe(v.number(), v.safeInteger()))

const GuestFrameSchema = v.variant('t', [
  v.object({ t: v.literal('act'), match: v.number(), action: v.unknown(), tap: Tap }),
  v.object({ t: v.literal('pong'), at: v.pipe(v.number(), v.finite()) }),
  v.object({ t: v.literal('command'), command: CommandSchema, tap: Tap }),
  /** A piece of the JSON that settings name by this id. */
  v.object({
    t: v.literal('content'),
    id: Id,
    text: v.string(),
    more: v.boolean(),
  }),
  /** A note for another device. The host may have a text signed for the seat that it is meant for. */
  v.object({
    t: v.literal('tell'),
    to: Id,
    note: v.unknown(),
    sign: v.optional(v.object({ seat: Id, text: v.string() })),
  }),
  /** Asks for the next piece of some content: a stand-in's, or a gift. */
  v.object({
    t: v.literal('want'),
    id: Id,
    from: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
  HelloSchema,
  /** In place of a hello, for a table or a seat with no device. On a guest's link it needs a token. */
  v.object({ t: v.literal('attach'), as: v.string(), token: v.optional(Token) }),
])

/** The part of a hello that every version keeps. */
const AnyHelloSchema = v.object({ t: v.literal('hello'), protocol: v.number() })

export type Hello = v.InferOutput<typeof HelloSchema>
export type GuestFrame = v.InferInput<typeof GuestFrameSchema>
export type CheckedGuestFrame = v.InferOutput<typeof GuestFrameSchema>
export type FrameFault = 'malformed' | 'guest-outdated' | 'host-outdated'

export function readGuestFrame(text: string): CheckedGuestFrame | FrameFault {
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return 'malformed'
  }
  const frame = v.safeParse(GuestFrameSchema, data)
  if (frame.success) return frame.output
  if (!v.is(AnyHelloSchema, data) || data.protocol === PROTOCOL_VERSION) return 'malformed'
  return data.protocol < PROTOCOL_VERSION ? 'guest-outdated' : 'host-outdated'
}
