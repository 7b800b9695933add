import * as v from 'valibot'
import type { RoomClient } from '../client/roomClient'
import { MAX_GUEST_FRAME_BYTES } from '../engine/limits'
import type { SeatId } from '../engine/player'
import { PROTOCOL_VERSION } from '../engine/protocol'
import { ReignSchema } from '../engine/reign'

export const Text = v.pipe(v.string(), v.maxLength(256))
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const StatusSchema = v.object({
  /** It runs a room, or hears a host, or neither. */
  is: v.picklist(['hosting', 'linked', 'lost']),
  reign: v.nullable(ReignSchema),
  /** Its checkpoint, and whether it offers to carry on from it. */
  holds: v.nullable(v.object({ term: Count, at: Count })),
  offers: v.boolean(),
  /** The word of a move, repeated by the host that gave the room away. */
  word: v.nullable(Text),
})

/** What two devices say to each other on a link, until one joins the other's room over it. */
const SideFrameSchema = v.variant('t', [
  /** It looks like a hello, so that a host on another protocol says which device must update. */
  v.object({
    t: v.literal('hello'),
    protocol: v.literal(PROTOCOL_VERSION),
    status: StatusSchema,
    /** Drawn for this link, so that no proof from another can be played back on it. */
    nonce: Text,
  }),
  v.object({ t: v.literal('bye'), reason: v.picklist(['guest-outdated', 'host-outdated']) }),
  v.object({ t: v.literal('spare'), offer: Text }),
  v.object({ t: v.literal('spare-answer'), answer: Text }),
  v.object({ t: v.literal('introduce'), offer: Text, seat: Text }),
  v.object({ t: v.literal('introduced'), answer: Text, proof: v.optional(Text) }),
  v.object({ t: v.literal('claim'), present: Count, seats: Count, proof: Text }),
  v.object({ t: v.literal('yield'), ask: Text, proof: Text }),
  v.object({ t: v.literal('welcome'), ask: Text, proof: Text }),
])

export type Status = v.InferOutput<typeof StatusSchema>
export type SideFrame = v.InferOutput<typeof SideFrameSchema>

/** Null for any other frame, which is for the room to take or refuse. */
export function readSideFrame(text: string): SideFrame | null {
  if (text.length > MAX_GUEST_FRAME_BYTES) return null
  const frame = v.safeParse(v.pipe(v.string(), v.parseJson(), SideFrameSchema), text)
  return frame.success ? frame.output : null
}

const ToldSchema = v.object({
  t: v.literal('told'),
  from: Text,
  note: v.unknown(),
  proof: v.optional(Text),
})

/** Listens for the notes of one shape that other devices send by way of the host. */
export function onNote<Note>(
  client: RoomClient,
  schema: v.GenericSchema<unknown, Note>,
  listener: (note: Note, from: SeatId, proof: string | undefined) => void,
): void {
  client.on('aside', (frame) => {
    if (!v.is(ToldSchema, frame)) return
    const note = v.safeParse(schema, frame.note)
    if (note.success) listener(note.output, frame.from, frame.proof)
  })
}
