import { runClock, stopClock } from '../clock'
import { drawSecret } from '../code'
import { STALE } from '../game'
import type { SeatId } from '../player'
import { ableToHost } from './helm'
import type { Outcome } from './match'
import { update, type Move, type Room } from './state'

/** How long the clock stands for a guest that has accepted, and then does not say that it is ready. */
export const PARCEL_PATIENCE_MS = 8000

/** The room is on its way to another device, and what is tapped here would not get there. */
export function isMoving({ state: { move } }: Room): boolean {
  return move !== null && move.stage !== 'asking'
}

export function askToMove(room: Room, to: SeatId | null): Outcome {
  if (to !== null && !ableToHost(room).some(({ id }) => id === to)) return 'cannot-host'
  update(room, { move: to === null ? null : moveAt(room, to, 'asking') })
  return null
}

export function answerMove(room: Room, sender: SeatId, accept: boolean): Outcome {
  const { move } = room.state
  if (move?.stage !== 'asking' || move.to !== sender) return STALE
  if (accept) standStill(room, moveAt(room, sender, 'sending'))
  else update(room, { move: null })
  return null
}

/** Whoever drives the room must now delete its save, and then have the hub say the word. */
export function holdParcel(room: Room, sender: SeatId, word: string): Outcome {
  const { move } = room.state
  if (move?.stage !== 'sending' || move.to !== sender || move.word !== word) return STALE
  update(room, { move: { ...move, stage: 'given' } })
  return null
}

export function giveWay(room: Room): void {
  standStill(room, moveAt(room, null, 'given'))
}

export function callOffMove(room: Room): void {
  const { move, clock } = room.state
  const resumes = isMoving(room) && move?.running
  update(room, { move: null, clock: resumes ? runClock(clock, room.hostTime) : clock })
}

/** Calls off a move whose guest has dropped or gone, or has taken too long. */
export function reviewMove(room: Room): void {
  const { move } = room.state
  if (!move || move.stage === 'given') return
  const isLate = move.stage === 'sending' && room.hostTime - move.since >= PARCEL_PATIENCE_MS
  if (isLate || !ableToHost(room).some(({ id }) => id === move.to)) callOffMove(room)
}

function moveAt({ state, hostTime, random }: Room, to: SeatId | null, stage: Move['stage']): Move {
  const running = state.clock.shift !== null
  return { to, stage, word: drawSecret(random), running, since: hostTime }
}

function standStill(room: Room, move: Move): void {
  update(room, { move, clock: stopClock(room.state.clock, room.hostTime) })
}
