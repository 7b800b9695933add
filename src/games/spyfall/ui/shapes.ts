import * as v from 'valibot'
import { once, whole, type Shapes } from '../../../engine/shapes'
import { OptionsSchema, type Setup } from '../rules/settings'
import { GUESS_REASONS, WINNERS, type Cue, type Ending } from '../rules/state'
import type { View } from '../rules/view'

const Seat = v.string()
const Seats = v.array(Seat)
const Num = v.number()
const NumBySeat = v.record(Seat, Num)
const Options = once(whole(OptionsSchema))
// Object.keys forgets the type of the keys.
const ENDINGS = Object.keys(WINNERS) as Ending[]

const Card = v.variant('spy', [
  v.object({ spy: v.literal(true) }),
  v.object({ spy: v.literal(false), place: Num, role: v.nullable(v.string()) }),
])

const Turn = v.object({
  number: Num,
  asker: Seat,
  from: v.nullable(Seat),
  question: v.nullable(v.object({ to: Seat, text: v.string() })),
})

const Exchange = v.object({
  turn: Num,
  asker: Seat,
  asked: Seat,
  question: v.string(),
  answer: v.nullable(v.string()),
})

const Phase = v.variant('is', [
  v.object({ is: v.literal('reveal'), ready: Seats }),
  v.object({ is: v.literal('questions'), endsAt: Num }),
  v.object({ is: v.literal('vote'), endsAt: Num, timeUp: v.boolean(), caller: Seat, voted: Seats }),
  v.object({ is: v.literal('guess'), endsAt: Num, reason: v.picklist(GUESS_REASONS) }),
  v.object({
    is: v.literal('result'),
    at: Num,
    ending: v.picklist(ENDINGS),
    place: Num,
    cards: v.record(Seat, Card),
    guesses: NumBySeat,
    points: NumBySeat,
  }),
])

export const shapes: Shapes<View, Cue, Setup> = {
  view: v.object({
    places: once(v.array(v.object({ name: v.string(), icon: v.nullable(v.string()) }))),
    options: Options,
    scores: once(NumBySeat),
    round: once(v.object({ number: Num, key: Num, dealt: Seats, players: Seats, spies: Num })),
    phase: once(Phase),
    turn: v.nullable(Turn),
    log: once(v.array(once(Exchange))),
    votes: Num,
    tally: v.nullable(
      once(v.object({ vote: Num, at: Num, counts: NumBySeat, accused: v.nullable(Seat) })),
    ),
    card: v.nullable(once(Card)),
    ballot: v.nullable(Seat),
    guess: v.nullable(Num),
    callAgainAt: Num,
  }),
  cue: v.variant('type', [
    v.object({ type: v.literal('time-added'), seconds: Num }),
    v.object({ type: v.literal('turn-skipped'), seat: Seat }),
    v.object({ type: v.literal('time-up') }),
  ]),
  setup: v.object({
    options: Options,
    packs: v.array(v.object({ name: v.string(), size: Num })),
    locations: Num,
  }),
}
