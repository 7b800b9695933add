import type { SeatId } from '../../../engine/player'
import { listNames } from '../../../ui/format'
import type { Match } from '../../manifest'

/** A longer list ends with "and 3 others". */
const MAX_NAMES = 3

export function fewNames(names: readonly string[]): string {
  return listNames(names, MAX_NAMES)
}

/** The parts of a message such as `waiting-for`. */
export interface Awaited {
  readonly who: 'you' | 'others'
  readonly names: string
}

/** The viewer is named only once nobody else is awaited, as "you". */
export function awaited(match: Pick<Match, 'seat' | 'player'>, seats: readonly SeatId[]): Awaited {
  const others = seats.filter((seat) => seat !== match.seat).map((seat) => match.player(seat).name)
  return {
    who: others.length === 0 && seats.length > 0 ? 'you' : 'others',
    names: fewNames(others),
  }
}
