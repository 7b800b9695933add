import { dealable, type SeatId } from '../../../engine/player'
import type { EntrantView } from './shapes'
import type { Entrant, JoustContext } from './state'

type Status = EntrantView['status']

export function newEntrant(seat: SeatId, changes: Partial<Entrant> = {}): Entrant {
  return {
    seat,
    status: 'waiting',
    hidden: false,
    dropped: false,
    role: null,
    mark: null,
    ...changes,
  }
}

/** Whatever they last said, someone whose phone is locked or silent cannot play. */
export function shownStatus({ status, hidden, dropped }: Entrant): Status {
  return status !== 'watching' && (hidden || dropped) ? 'away' : status
}

export function seatsWith(entrants: readonly Entrant[], ...wanted: Status[]): SeatId[] {
  return wanted.flatMap((status) =>
    entrants.filter((each) => shownStatus(each) === status).map(({ seat }) => seat),
  )
}

export function statusOf(
  entrants: readonly EntrantView[],
  seat: SeatId | null,
): Status | undefined {
  return entrants.find((entrant) => entrant.seat === seat)?.status
}

export function withEntrant(
  entrants: readonly Entrant[],
  seat: SeatId,
  changes: Partial<Entrant>,
): readonly Entrant[] {
  if (!entrants.some((each) => each.seat === seat)) return [...entrants, newEntrant(seat, changes)]
  return entrants.map((each) => (each.seat === seat ? { ...each, ...changes } : each))
}

/** Seats that could play a round that began now. */
export function eligibleSeats(context: JoustContext): SeatId[] {
  const players = { max: context.players.length }
  return dealable(context.players, { players }).map(({ id }) => id)
}

/** The entrants as the room has them now. */
export function stillEligible(entrants: readonly Entrant[], context: JoustContext): Entrant[] {
  const eligible = new Set(eligibleSeats(context))
  const isDropped = (seat: SeatId): boolean =>
    context.players.some(({ id, presence }) => id === seat && presence === 'dropped')
  return entrants
    .filter(({ seat }) => eligible.has(seat))
    .map((entrant) => ({ ...entrant, dropped: isDropped(entrant.seat) }))
}

/** Whoever was ready must look again, at another card or another mode. */
export function unready(entrants: readonly Entrant[]): Entrant[] {
  return entrants.map((each) => {
    const status = each.status === 'ready' ? 'waiting' : each.status
    return { ...each, status, role: null, mark: null }
  })
}
