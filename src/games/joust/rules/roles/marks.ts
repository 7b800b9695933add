import type { SeatId } from '../../../../engine/player'
import type { Random } from '../../../../engine/random'
import type { Death, Round } from '../state'
import { withMark } from './deal'
import { roleOf } from './list'

/** Gives a new mark to each role that goes from one to the next. `death` is null for a leaver. */
export function passMarksOn(
  round: Round,
  seat: SeatId,
  death: Death | null,
  random: Random,
): Round {
  const living = round.fighters.filter(({ life }) => life.is === 'alive')
  const fighters = round.fighters.map((one) => {
    const role = roleOf(one.role)
    if (one.mark !== seat || !role.markDied) return one
    return withMark(death ? role.markDied(one, death) : one, living, random)
  })
  return { ...round, fighters }
}
