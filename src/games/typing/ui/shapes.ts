import * as v from 'valibot'
import { once, whole, type Shapes } from '../../../engine/shapes'
import { ENDINGS } from '../rules/board'
import { ChoiceSchema, MODE_IDS, type Choice } from '../rules/settings'
import type { TypingView } from '../rules/view'

const Num = v.number()
const Nums = v.array(Num)
const MaybeNum = v.nullable(Num)
const variant = { mode: v.picklist(MODE_IDS), amount: Num }
const end = { how: v.picklist(ENDINGS), at: Num }

const Lane = v.object({
  ready: v.boolean(),
  place: Num,
  progress: Num,
  words: Num,
  letters: Num,
  end: v.nullable(v.object({ ...end, accuracy: Num })),
})

const Course = v.object({ ...variant, words: v.array(v.string()), closesAt: MaybeNum })

const Board = v.object({
  dealt: Num,
  left: Nums,
  buffer: v.string(),
  tally: v.object({
    total: Num,
    valid: Num,
    correct: Num,
    words: Num,
    letters: Num,
    hits: Nums,
    errors: Nums,
  }),
  keyAt: Num,
  removalAt: Num,
  end: v.nullable(v.object(end)),
})

export const shapes: Shapes<TypingView, never, Choice> = {
  view: v.object({
    variant: v.object(variant),
    phase: v.picklist(['ready', 'racing', 'over']),
    startsAt: MaybeNum,
    closesAt: MaybeNum,
    goal: MaybeNum,
    lanes: v.record(v.string(), once(Lane)),
    own: v.nullable(v.object({ course: once(Course), board: once(Board), keys: Num })),
  }),
  cue: v.never(),
  setup: whole(ChoiceSchema),
}
