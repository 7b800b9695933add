import * as v from 'valibot'
import { once, whole, type Shapes } from '../../../engine/shapes'
import { MaybeNum, Num, Seat, Seats, type Infer } from '../../kit/rules/schemas'
import { namedSchema } from './locations'
import { OptionsSchema, SetupSchema, type Setup } from './settings'

const NumBySeat = v.record(Seat, Num)

/** A location as everyone may know it: without its roles. It is named by its index in the list. */
const PlaceSchema = namedSchema({ icon: v.nullable(v.string()) })

const PartSchema = v.object({ place: Num, role: v.nullable(v.union([Num, v.string()])) })

const CardSchema = v.variant('spy', [
  /** `decoy` is what a spy in the dark was shown instead. */
  v.object({ spy: v.literal(true), decoy: v.optional(PartSchema) }),
  v.object({ spy: v.literal(false), ...PartSchema.entries }),
])

const RoundSchema = v.object({
  number: Num,
  /** Random, so that a phone can tell its marks from those of a round in another room. */
  key: Num,
  dealt: Seats,
  /** Those who were dealt in and are not gone. */
  players: Seats,
  /** As everyone is told, even where all are spies. */
  spies: Num,
})

const TurnSchema = v.object({
  number: Num,
  asker: Seat,
  /** Who passed the turn on by asking. Null for the first turn, and after a skip. */
  from: v.nullable(Seat),
  /** A typed question that waits for its answer. */
  question: v.nullable(v.object({ to: Seat, text: v.string() })),
})

const ExchangeSchema = v.object({
  turn: Num,
  asker: Seat,
  asked: Seat,
  question: v.string(),
  /** Null if the turn was skipped. */
  answer: v.nullable(v.string()),
})

/** The count of a vote that has closed. */
const TallySchema = v.object({
  vote: Num,
  at: Num,
  /** Empty after a show of hands. */
  counts: NumBySeat,
  /** Who has a majority, if anyone does. */
  accused: v.nullable(Seat),
})

const VoteSchema = v.object({
  is: v.literal('vote'),
  endsAt: Num,
  timeUp: v.boolean(),
  /** Null for a show of hands that the host called. */
  caller: v.nullable(Seat),
  voted: Seats,
})

const GuessReasonSchema = v.picklist(['time-up', 'wrong-accusation', 'early-guess', 'last-chance'])

const ResultSchema = v.object({
  is: v.literal('result'),
  at: Num,
  ending: v.picklist([
    'caught',
    'wrong-guess',
    'no-guess',
    'right-guess',
    'wrong-accusation',
    'all-spies',
    'spy-left',
    'too-few',
    'ended-by-host',
  ]),
  place: Num,
  cards: v.record(Seat, CardSchema),
  guesses: NumBySeat,
  /** Those who voted for a spy in the round's last vote. */
  accusers: Seats,
  /** Who voted for whom in the last vote, if it was counted. Null is an abstention. */
  ballots: v.record(Seat, v.nullable(Seat)),
  /** Whom each watcher took for the spy. */
  hunches: v.record(Seat, Seat),
  /** What this round added to the scores. */
  points: NumBySeat,
})

/** Everyone may know all of a phase. */
const PhaseSchema = v.variant('is', [
  v.object({ is: v.literal('reveal'), ready: Seats }),
  v.object({ is: v.literal('questions'), endsAt: Num }),
  VoteSchema,
  v.object({ is: v.literal('guess'), endsAt: Num, reason: GuessReasonSchema }),
  ResultSchema,
])

/** What everyone may know of one circle's round. */
const CircleSchema = v.object({
  round: once(RoundSchema),
  phase: once(PhaseSchema),
  /** Null until the questions begin. */
  turn: v.nullable(TurnSchema),
  log: once(v.array(once(ExchangeSchema))),
  /** How many votes have been called in this round. */
  votes: Num,
  tally: v.nullable(once(TallySchema)),
})

/** A match whose cards are on phones that have no link. */
const DeckSchema = v.object({
  /** It opens this round's card. */
  word: v.string(),
  /** The rounds after this one that the codes hold. */
  left: Num,
  /** Who has not been shown their code yet. */
  waiting: Seats,
})

/** Its round is that of the viewer's own circle, or else of the first. */
const ViewSchema = v.object({
  ...CircleSchema.entries,
  places: once(v.array(PlaceSchema)),
  options: once(whole(OptionsSchema)),
  /** Of those who were in the room at the deal. */
  scores: once(NumBySeat),
  /** Empty unless there are several. */
  circles: v.array(CircleSchema),
  circle: Num,
  deck: v.nullable(DeckSchema),
  /** The viewer's own, until they have taken it. */
  code: v.nullable(v.string()),
  /** Whom the viewer has named as the spy, in any circle. Null for those who cannot. */
  hunches: v.nullable(Seats),
  /** Some card of these locations has a long text of a pack's own, so every card needs the room. */
  longCards: v.boolean(),
  /** Null for all who were not dealt in. */
  card: v.nullable(once(CardSchema)),
  /** The viewer's own vote, once they are among those who have voted. Null is an abstention. */
  ballot: v.nullable(Seat),
  /** A spy's own guess, once it is made. */
  guess: MaybeNum,
  /** When the viewer may next call a vote. */
  callAgainAt: Num,
})

/** Every cue goes to everyone, so that no phone sounds unlike the rest. */
const CueSchema = v.variant('type', [
  v.object({ type: v.literal('time-added'), seconds: Num }),
  v.object({ type: v.literal('turn-skipped'), seat: Seat }),
  v.object({ type: v.literal('time-up') }),
])

export type Place = Infer<typeof PlaceSchema>
export type Card = Infer<typeof CardSchema>
export type Turn = Infer<typeof TurnSchema>
export type Exchange = Infer<typeof ExchangeSchema>
export type Tally = Infer<typeof TallySchema>
export type Result = Infer<typeof ResultSchema>
export type Vote = Infer<typeof VoteSchema>
export type Phase = Infer<typeof PhaseSchema>
export type Cue = Infer<typeof CueSchema>
export type CircleView = Infer<typeof CircleSchema>
export type View = Infer<typeof ViewSchema>
export type GuessReason = Infer<typeof GuessReasonSchema>
export type Ending = Result['ending']

export const shapes: Shapes<View, Cue, Setup> = {
  view: ViewSchema,
  cue: CueSchema,
  setup: SetupSchema,
}
