// What the modes share in which two fight at a time.
import * as v from 'valibot'
import type { SeatId } from '../../../../engine/player'
import { shuffled, type Random } from '../../../../engine/random'
import { Num, Seat, Seats, type Infer } from '../../../kit/rules/schemas'
import { excuse } from '../attendance'
import { absentFrom, afterBeat, beatOf, fighterAt, newLife, outAt, withEach } from '../fighter'
import type { Span } from '../shapes'
import type { Fighter, JoustContext, Round } from '../state'
import { FULL_HEALTH, ROUNDING, SETTLE_MS } from '../tuning'

export const SAFETY_MS = 4000
const NO_TURN: Span = { from: 0, until: 0 }

export const BoutSchema = v.object({
  seats: Seats,
  from: Num,
  /** A death brings it forward. */
  until: Num,
  /** When it is judged, which waits for readings that are on their way. */
  settlesAt: Num,
  judged: v.boolean(),
  /** Null if both forfeited. */
  winner: v.nullable(Seat),
})
export type Bout = Infer<typeof BoutSchema>

export function newBout(seats: readonly SeatId[], from: number, lastsMs: number): Bout {
  const until = from + lastsMs
  return { seats, from, until, settlesAt: until + SETTLE_MS, judged: false, winner: null }
}

/** Those of the seats who have not forfeited. */
export function stillIn(round: Round, seats: readonly SeatId[]): SeatId[] {
  return seats.filter((seat) => fighterAt(round, seat)?.forfeit === false)
}

export function drawOrder({ fighters }: Round, random: Random): SeatId[] {
  return shuffled(random, fighters).map(({ seat }) => seat)
}

/** At full health, for this turn or to wait for one. */
export function freshened<Own>(
  round: Round<Own>,
  seats: readonly SeatId[],
  now: number,
  { from, until }: Span = NO_TURN,
): Round<Own> {
  const fresh = { life: newLife(from), turn: { from, until }, readings: 0, motion: 0 }
  return withEach(round, stillIn(round, seats), (one) => {
    return { ...one, ...fresh, hurting: false, attendance: excuse(one.attendance, now) }
  })
}

/** Ends a bout with the beat in which one of its two fell. */
export function cutShort<Own>(
  round: Round<Own>,
  bout: Bout,
  at: number,
  { now }: JoustContext,
): [Round<Own>, Bout] {
  const until = Math.min(bout.until, Math.max(bout.from, afterBeat(round, at)))
  const turn = { from: bout.from, until }
  return [
    withEach(round, bout.seats, (one) => ({ ...one, turn })),
    { ...bout, until, settlesAt: Math.max(at, now) + SETTLE_MS },
  ]
}

/** The better first. Motion is taken by its mean, or readings that never came would count as calm. */
function compare(round: Round, one: Fighter, other: Fighter): number {
  const marks = (fighter: Fighter): number[] => [
    -beatOf(round, outAt(fighter)),
    fighter.life.is === 'alive' ? fighter.life.accumulatedDamage : FULL_HEALTH,
    fighter.readings > 0 ? fighter.motion / fighter.readings : Infinity,
  ]
  const theirs = marks(other)
  const gaps = marks(one).map((mark, at) => mark - (theirs[at] ?? 0))
  return gaps.find((gap) => Math.abs(gap) > ROUNDING) ?? 0
}

/** Gives a bout its winner once it is due. Someone who was absent wins only by coming back. */
export function judge(round: Round, bout: Bout, { now, random }: JoustContext): Bout {
  if (bout.judged || bout.settlesAt > now) return bout
  const left = stillIn(round, bout.seats).flatMap((seat) => fighterAt(round, seat) ?? [])
  const isAwaited = (one: Fighter): boolean =>
    outAt(one) === Infinity && absentFrom(round, one) < bout.until
  // The sort keeps the order of equals, which is the lot.
  const [best] = shuffled(random, left).sort((one, other) => compare(round, one, other))
  if (best && isAwaited(best)) return { ...bout, settlesAt: now + SETTLE_MS }
  return { ...bout, judged: true, winner: best?.seat ?? null }
}
