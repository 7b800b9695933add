import * as v from 'valibot'
import type { SeatId } from '../../../../engine/player'
import { once } from '../../../../engine/shapes'
import type { Infer } from '../../../kit/rules/schemas'
import { putOut, withEach } from '../fighter'
import type { Fighter, Round } from '../state'
import {
  BoutSchema,
  cutShort,
  drawOrder,
  freshened,
  judge,
  newBout,
  SAFETY_MS,
  stillIn,
  type Bout,
} from './bouts'
import type { Mode } from './mode'

const FIGHT_MS = 30_000

/** The bouts of each stage so far. A bye is a bout of one, which is won from the start. */
const BracketSchema = v.array(v.array(BoutSchema))
export type Bracket = Infer<typeof BracketSchema>

function current(bracket: Bracket): readonly Bout[] {
  return bracket.at(-1) ?? []
}

function winnersOf(bouts: readonly Bout[]): SeatId[] {
  return bouts.flatMap(({ winner }) => winner ?? [])
}

/** Neighbours fight, so that the bracket's lines never cross. A bye goes to someone who has had none. */
function pairUp(seats: readonly SeatId[], bracket: Bracket, from: number): Bout[] {
  const hadBye = winnersOf(bracket.flat().filter((bout) => bout.seats.length === 1))
  const open = seats.filter((seat, at) => at % 2 === 0 && !hadBye.includes(seat))
  const bye = seats.length % 2 === 1 ? (open.at(-1) ?? seats[0]) : undefined
  const [left, bouts]: [SeatId[], Bout[]] = [[...seats], []]
  while (left.length > 0) {
    const bout = newBout(left.splice(0, left[0] === bye ? 1 : 2), from, FIGHT_MS)
    bouts.push(bout.seats.length === 2 ? bout : { ...bout, judged: true, winner: bye ?? null })
  }
  return bouts
}

function nextStage(
  before: Round<Bracket>,
  seats: readonly SeatId[],
  { now, from }: { readonly now: number; readonly from: number },
): Round<Bracket> {
  const bouts = pairUp(seats, before.own, from)
  const fighting = bouts.flatMap((bout) => (bout.judged ? [] : bout.seats))
  const round = freshened({ ...before, own: [...before.own, bouts] }, seats, now)
  return freshened(round, fighting, now, { from, until: from + FIGHT_MS })
}

function withBout(round: Round<Bracket>, before: Bout, after: Bout): Round<Bracket> {
  const bouts = current(round.own).map((one) => (one === before ? after : one))
  return { ...round, own: [...round.own.slice(0, -1), bouts] }
}

/** From 1. The winner has reached one more than there were. */
function stageReached({ own }: Round<Bracket>, { seat, forfeit }: Fighter): number {
  const played = own.filter((bouts) => bouts.some(({ seats }) => seats.includes(seat))).length
  return played + Number(!forfeit && winnersOf(current(own)).includes(seat))
}

export const tournament: Mode<Bracket, Bracket> = {
  minPlayers: 3,
  start: (round, { now, random }) =>
    nextStage({ ...round, own: [] }, drawOrder(round, random), { now, from: round.startsAt }),
  fell(before, { seat }, at, context) {
    const bout = current(before.own).find(({ seats, judged }) => !judged && seats.includes(seat))
    if (!bout) return before
    const [round, ended] = cutShort(before, bout, at, context)
    return withBout(round, bout, ended)
  },
  due: ({ own }) =>
    Math.min(...current(own).map(({ judged, settlesAt }) => (judged ? Infinity : settlesAt))),
  tick(before, context) {
    const { now } = context
    let round = before
    for (const open of current(before.own).filter(({ judged }) => !judged)) {
      const bout = judge(round, open, context)
      round = withBout(round, open, bout)
      if (!bout.judged) continue
      const beaten = withEach(round, bout.seats, (one) => putOut(one, bout.until))
      round = freshened(beaten, winnersOf([bout]), now)
    }
    const through = stillIn(round, winnersOf(current(round.own)))
    const goesOn = current(round.own).every(({ judged }) => judged) && through.length > 1
    return goesOn ? nextStage(round, through, { now, from: now + SAFETY_MS }) : round
  },
  decided: ({ own }) => current(own).every(({ judged }) => judged),
  merit: (round) => (fighter) => stageReached(round, fighter),
  tally: stageReached,
  lap({ own }) {
    const from = current(own)[0]?.from ?? 0
    return { from, until: from + FIGHT_MS }
  },
  scene: { shape: once(BracketSchema), of: ({ own }) => own },
}
