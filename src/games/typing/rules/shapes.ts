import * as v from 'valibot'
import { once, whole, type Shapes } from '../../../engine/shapes'
import { MaybeNum, Num, Seat, type Infer } from '../../kit/rules/schemas'
import { SetupSchema, VariantSchema, type Setup } from './settings'

const Nums = v.array(Num)
const Texts = v.array(v.string())

/** What every board in a race is played on. All times here count from the start of the run. */
const CourseSchema = v.object({
  ...VariantSchema.entries,
  /** Every word so far and many to come, or the words of the sentence. */
  words: v.array(v.string()),
  /** Digits and punctuation are typed, and case does not matter, as in a list of one's own. */
  marks: v.boolean(),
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
  /** The buffer at each slip since the last word was done. */
  slips: Texts,
  /** Each word that is done: its index, its time, and the letters that were missed in it. */
  notes: once(v.array(once(v.object({ word: Num, ms: Num, missed: v.string() })))),
  /** From memory: what was typed for each word so far. */
  attempts: Texts,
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
  /** For those who steer, once a race from memory is over. */
  attempts: v.optional(
    v.object({
      words: Texts,
      bySeat: v.record(Seat, Texts),
      /** The words of those who had short ones instead. */
      eased: v.record(Seat, Texts),
    }),
  ),
})

export type Course = Infer<typeof CourseSchema>
export type End = Infer<typeof EndSchema>
export type Ending = End['how']
export type Tally = Infer<typeof TallySchema>
export type Board = Infer<typeof BoardSchema>
export type Lane = Infer<typeof LaneSchema>
export type OwnRun = Infer<typeof OwnRunSchema>
export type TypingView = Infer<typeof ViewSchema>

export const shapes: Shapes<TypingView, never, Setup> = {
  view: ViewSchema,
  cue: v.never(),
  setup: whole(SetupSchema),
}
