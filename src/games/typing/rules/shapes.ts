import * as v from 'valibot'
import { once, whole, type Shapes } from '../../../engine/shapes'
import { MaybeNum, Num, Seat, type Infer } from '../../kit/rules/schemas'
import { ChoiceSchema, VariantSchema, type Choice } from './settings'

const Nums = v.array(Num)

/** What every board in a race is played on. All times here count from the start of the run. */
const CourseSchema = v.object({
  ...VariantSchema.entries,
  /** Every word so far and many to come, or the words of the sentence. */
  words: v.array(v.string()),
  /** When a race stops waiting for the rest, once somebody has finished. */
  closesAt: MaybeNum,
})

const EndSchema = v.object({
  /** `cut` is a race that ended before this player did, and `quit` a player who left it. */
  how: v.picklist(['finished', 'time-up', 'aborted', 'cut', 'quit']),
  at: Num,
})

const TallySchema = v.object({
  total: Num,
  valid: Num,
  correct: Num,
  /** The words that were removed, and their letters. */
  words: Num,
  letters: Num,
  /** Correct keys, and errors, in each second of the run. */
  hits: Nums,
  errors: Nums,
})

const BoardSchema = v.object({
  /** How many of the course's words have come on, and the indexes of those that remain. */
  dealt: Num,
  left: Nums,
  buffer: v.string(),
  tally: TallySchema,
  keyAt: Num,
  removalAt: Num,
  end: v.nullable(EndSchema),
})

/** What everyone may see of one player. It moves by the word, so most keys send the others nothing. */
const LaneSchema = v.object({
  ready: v.boolean(),
  /** Null at the end for someone who did not take part. */
  place: MaybeNum,
  progress: Num,
  words: Num,
  letters: Num,
  end: v.nullable(v.object({ ...EndSchema.entries, accuracy: Num, lateMs: Num })),
})

/** All that a phone needs to run the rules for its own echo. */
const OwnRunSchema = v.object({ course: once(CourseSchema), board: once(BoardSchema), keys: Num })

const ViewSchema = v.object({
  variant: VariantSchema,
  phase: v.picklist(['ready', 'racing', 'over']),
  /** In room time. `closesAt` and the times in lanes and boards count from it. */
  startsAt: MaybeNum,
  closesAt: MaybeNum,
  goal: MaybeNum,
  lanes: v.record(Seat, once(LaneSchema)),
  /** Null before the countdown, and for a viewer who is not in the race. */
  own: v.nullable(OwnRunSchema),
})

export type Course = Infer<typeof CourseSchema>
export type End = Infer<typeof EndSchema>
export type Ending = End['how']
export type Tally = Infer<typeof TallySchema>
export type Board = Infer<typeof BoardSchema>
export type Lane = Infer<typeof LaneSchema>
export type OwnRun = Infer<typeof OwnRunSchema>
export type TypingView = Infer<typeof ViewSchema>

export const shapes: Shapes<TypingView, never, Choice> = {
  view: ViewSchema,
  cue: v.never(),
  setup: whole(ChoiceSchema),
}
