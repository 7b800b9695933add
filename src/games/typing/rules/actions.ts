import * as v from 'valibot'
import { Count } from '../../kit/rules/schemas'

/** Keeps the largest batch well inside a guest's frame. */
export const MAX_BATCH_KEYS = 120

const KeySchema = v.pipe(v.string(), v.maxLength(2))
const Time = v.pipe(v.number(), v.safeInteger())

/** A key, the room time at which it was pressed, and how far the caret was from the end, if at all. */
const StrokeSchema = v.union([v.tuple([KeySchema, Time, Count]), v.strictTuple([KeySchema, Time])])

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({
    type: v.literal('keys'),
    /** How many keys came before this batch, so that one sent twice counts once. */
    after: Count,
    strokes: v.pipe(v.array(StrokeSchema), v.maxLength(MAX_BATCH_KEYS)),
  }),
  // The two ways for whoever steers to go on without somebody.
  v.object({ type: v.literal('startNow') }),
  v.object({ type: v.literal('finishNow') }),
])

export type Stroke = v.InferOutput<typeof StrokeSchema>
export type Action = v.InferOutput<typeof ActionSchema>
export type KeysAction = Extract<Action, { type: 'keys' }>
