import type { SeatId } from '../../../engine/player'

/** The countdown once everyone is ready, and the one after a pause. */
export const COUNTDOWN_MS = 3000

/** Whom a step that needs everyone still waits for, in the order given. */
export function awaited(seats: readonly SeatId[], isDone: (seat: SeatId) => boolean): SeatId[] {
  return seats.filter((seat) => !isDone(seat))
}
