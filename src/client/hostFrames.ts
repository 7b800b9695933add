import * as v from 'valibot'
import { FAREWELLS } from '../engine/commands'
import { LedgerViewSchema, ProgrammeViewSchema, TitleSchema } from '../engine/eveningShapes'
import { MAX_STAND_INS } from '../engine/limits'
import { applyPatch, isFields, type Fields } from '../engine/patch'
import type { Aside, HostFrame } from '../engine/protocol'
import { ReignSchema } from '../engine/reign'
import { REACHES, type View } from '../engine/roomView'
import { once } from '../engine/shapes'

const Presence = v.picklist(['present', 'dropped', 'gone'])
const Id = v.nullable(v.string())

const ViewerSchema = v.object({
  id: Id,
  seat: Id,
  hosts: v.boolean(),
  steers: v.boolean(),
  announces: v.boolean(),
  outside: v.boolean(),
  keepsake: v.nullable(v.object({ game: v.string(), value: v.unknown() })),
  carries: v.array(v.string()),
})

const SeatOfferSchema = v.object({
  seat: v.string(),
  seatName: v.string(),
  to: v.string(),
  toName: v.string(),
  status: v.picklist(['asking', 'claimed', 'possible']),
  dealAgain: v.boolean(),
})

const DoorSchema = v.object({
  removed: v.array(v.object({ id: v.string(), name: v.string() })),
  turnedAway: v.nullable(v.object({ name: v.nullable(v.string()), count: v.number() })),
  waiting: v.array(v.object({ id: v.string(), name: Id, was: Id })),
})

const GiftSchema = v.object({
  id: v.string(),
  from: v.string(),
  game: v.string(),
  name: TitleSchema,
  size: v.number(),
})

const HelmSchema = v.object({
  reign: ReignSchema,
  story: v.string(),
  voided: v.boolean(),
  standIns: v.pipe(
    v.array(v.object({ id: v.string(), link: v.number() })),
    v.maxLength(MAX_STAND_INS),
  ),
  able: v.array(v.string()),
  move: v.nullable(v.object({ to: Id, asking: v.boolean() })),
})

const RoomViewSchema = v.object({
  code: v.string(),
  reach: v.picklist(REACHES),
  locked: v.boolean(),
  asksFirst: v.boolean(),
  hostSeat: Id,
  remote: Id,
  players: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      number: v.number(),
      kind: v.picklist(['device', 'local', 'bot']),
      presence: Presence,
      sittingOut: v.boolean(),
      outdated: v.boolean(),
      carrier: Id,
      easier: v.boolean(),
      large: v.boolean(),
      language: v.nullable(v.string()),
    }),
  ),
  spectators: v.array(
    v.object({ id: v.string(), name: v.string(), presence: Presence, watching: v.boolean() }),
  ),
  game: Id,
  gameVersion: v.nullable(v.number()),
  setup: v.unknown(),
  match: v.nullable(v.object({ id: v.number(), finished: v.boolean() })),
  lesson: v.nullable(v.number()),
  matches: v.number(),
  clock: v.object({ floor: v.number(), shift: v.nullable(v.number()) }),
  evening: v.record(v.string(), v.number()),
  ledger: once(LedgerViewSchema),
  programme: v.nullable(once(ProgrammeViewSchema)),
  gifts: v.array(GiftSchema),
  sensing: v.array(v.string()),
  tableLanguage: v.string(),
  carriesOn: v.number(),
  seatOffers: v.array(SeatOfferSchema),
  door: v.nullable(DoorSchema),
  helm: HelmSchema,
})

const LinkFactsSchema = v.object({ run: v.string(), content: v.optional(v.array(v.string())) })

const MovedSchema = v.object({ t: v.literal('moved'), to: Id, word: v.optional(v.string()) })

const ASIDES: readonly unknown[] = ['told', 'checkpoint', 'piece', 'parcel'] satisfies Aside['t'][]

type Body =
  | Exclude<HostFrame, { t: 'patch' } | Aside>
  | { readonly t: 'aside'; readonly fields: Fields }
  | { readonly t: 'patch'; readonly view: View; readonly cues: readonly unknown[] }

/** A frame as the client acts on it: a patch has already been applied. */
export type ReadFrame = Body & { tap?: number }

const NO_CUES: readonly unknown[] = []

/** Null for a kind of frame that a later build added. Throws for one that is malformed. */
export function readHostFrame(text: string, current: View | null): ReadFrame | null {
  const frame: unknown = JSON.parse(text)
  if (!isFields(frame)) throw new TypeError('A frame is not an object')
  const read: ReadFrame | null = readBody(frame, current)
  if (read && typeof frame.tap === 'number') read.tap = frame.tap
  return read
}

/** Written out by hand, because it lies between every tap and every screen. */
function readBody(frame: Fields, current: View | null): Body | null {
  const { t } = frame
  if (t === 'patch') {
    const view = frame.patch === undefined ? current : applyPatch(current, frame.patch)
    const cues: readonly unknown[] = Array.isArray(frame.cues) ? frame.cues : NO_CUES
    if (isView(view, current)) return { t, view, cues }
  } else if (t === 'ping') {
    const { at, epoch, maxOffset } = frame
    if (typeof at === 'number' && typeof epoch === 'number') {
      return { t, at, epoch, maxOffset: typeof maxOffset === 'number' ? maxOffset : undefined }
    }
  } else if (t === 'view') {
    if (isView(frame.view, null)) return { t, view: frame.view, ...v.parse(LinkFactsSchema, frame) }
  } else if (t === 'offer') {
    return { t, offer: frame.offer }
  } else if (t === 'part') {
    if (typeof frame.text === 'string') return { t, text: frame.text, more: frame.more === true }
  } else if (t === 'refused') {
    if (typeof frame.code === 'string') return { t, code: frame.code }
  } else if (t === 'bye') {
    return { t, reason: FAREWELLS.find((reason) => reason === frame.reason) ?? 'closed' }
  } else if (t === 'moved') {
    return v.parse(MovedSchema, frame)
  } else return ASIDES.includes(t) ? { t: 'aside', fields: frame } : null
  throw new TypeError(`A ${t} frame is malformed`)
}

/** Checks only the parts that differ from a view that was checked before. */
function isView(view: unknown, checked: View | null): view is View {
  return (
    isFields(view) &&
    ((checked !== null && view.me === checked.me) || v.is(ViewerSchema, view.me)) &&
    ((checked !== null && view.room === checked.room) || v.is(RoomViewSchema, view.room)) &&
    view.game !== undefined
  )
}
