import * as v from 'valibot'
import type { SeatId } from '../../../../engine/player'
import { once } from '../../../../engine/shapes'
import { Num, Seat, Seats, type Infer } from '../../../kit/rules/schemas'
import type { Round } from '../state'
import {
  BoutSchema,
  cutShort,
  drawOrder,
  freshened,
  judge,
  newBout,
  SAFETY_MS,
  stillIn,
} from './bouts'
import type { Mode } from './mode'

const DUEL_MS = 20_000
const DUELS_FOR_EACH_PLAYER = 2
const MOST_DUELS = 20

const LadderSchema = v.object({
  /** The duel that is being fought or is next. It is judged only once there will be no other. */
  bout: BoutSchema,
  queue: Seats,
  wins: v.record(Seat, Num),
  fought: Num,
  total: Num,
  /** Who won the duel before. */
  champion: v.nullable(Seat),
})
export type Ladder = Infer<typeof LadderSchema>

/** The first two of the line fight. */
function callUp(
  round: Round,
  score: Omit<Ladder, 'bout' | 'queue'>,
  line: readonly SeatId[],
  { now, from }: { readonly now: number; readonly from: number },
): Round<Ladder> {
  const [bout, queue] = [newBout(line.slice(0, 2), from, DUEL_MS), line.slice(2)]
  const called = freshened(freshened(round, queue, now), bout.seats, now, bout)
  return { ...called, own: { ...score, bout, queue } }
}

export const duels: Mode<Ladder, Ladder> = {
  minPlayers: 2,
  start(round, { now, random }) {
    const total = Math.min(round.fighters.length * DUELS_FOR_EACH_PLAYER, MOST_DUELS)
    const score = { wins: {}, fought: 0, total, champion: null }
    return callUp(round, score, drawOrder(round, random), { now, from: round.startsAt })
  },
  fell(before, { seat }, at, context) {
    const { own } = before
    if (!own.bout.seats.includes(seat) || own.bout.judged) {
      return { ...before, own: { ...own, queue: stillIn(before, own.queue) } }
    }
    const [round, bout] = cutShort(before, own.bout, at, context)
    return { ...round, own: { ...own, bout } }
  },
  due: ({ own: { bout } }) => (bout.judged ? Infinity : bout.settlesAt),
  tick(round, context) {
    const { now } = context
    const bout = judge(round, round.own.bout, context)
    if (!bout.judged) return { ...round, own: { ...round.own, bout } }
    // Nobody wins a duel whose other player left before it.
    const winner = now > bout.from ? bout.winner : null
    const { wins, fought, queue } = round.own
    const won = winner !== null && {
      wins: { ...wins, [winner]: (wins[winner] ?? 0) + 1 },
      fought: fought + 1,
    }
    const own = { ...round.own, ...won, bout, champion: winner }
    const stays = bout.seats.filter((seat) => seat === bout.winner)
    const line = stillIn(round, [...new Set([...stays, ...queue, ...bout.seats])])
    const isLast = own.fought === own.total || line.length < 2
    return isLast ? { ...round, own } : callUp(round, own, line, { now, from: now + SAFETY_MS })
  },
  decided: ({ own }) => own.bout.judged,
  merit:
    ({ own }) =>
    ({ seat }) =>
      own.wins[seat] ?? 0,
  tally: ({ own }, { seat }) => own.wins[seat] ?? 0,
  lap: ({ own: { bout } }) => ({ from: bout.from, until: bout.from + DUEL_MS }),
  scene: { shape: once(LadderSchema), of: ({ own }) => own },
}
