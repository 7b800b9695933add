import type { SeatId } from '../../../engine/player'
import { listNames } from '../../../ui/format'
import type { Match } from '../../manifest'

/** A longer list ends with "and 3 others". */
const MAX_NAMES = 3

export function fewNames(names: readonly string[]): string {
  return listNames(names, MAX_NAMES)
}

/** "Waiting for Ann and Bo". The viewer is named only once nobody else is awaited, as "you". */
export function waitingFor(
  match: Pick<Match, 'seat' | 'player'>,
  seats: readonly SeatId[],
): string {
  const others = seats.filter((seat) => seat !== match.seat).map((seat) => match.player(seat).name)
  return `Waiting for ${others.length === 0 && seats.length > 0 ? 'you' : fewNames(others)}`
}
