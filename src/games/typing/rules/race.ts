import type { SeatId } from '../../../engine/player'
import { awaited, COUNTDOWN_MS } from '../../kit/rules/ready'
import type { KeysAction } from './actions'
import { checkTime, limitOf, press } from './board'
import { CHECK } from './keys'
import { MODES } from './modes/list'
import type { Board, Course } from './shapes'

/** How long before its arrival a key may have been pressed. */
export const ALLOWANCE_MS = 2000
const LAST_CALL_MS = 60_000

export interface Racer {
  readonly ready: boolean
  readonly board: Board
  /** The number of the last key that was applied. */
  readonly keys: number
  /** The most by which a key was timed later than it was pressed, since it was so long on its way. */
  readonly lateMs: number
  /** A course of their own, for a seat that is easier. */
  readonly course?: Course
}

export interface Race {
  readonly course: Course
  /** The room time at which the countdown ends. Null until everyone is ready. */
  readonly startsAt: number | null
  readonly racers: Readonly<Record<SeatId, Racer>>
}

export function isOver(race: Race): boolean {
  return Object.values(race.racers).every((racer) => racer.board.end !== null)
}

export function courseOf(race: Race, racer: Racer): Course {
  return racer.course ?? race.course
}

export function withRacer(race: Race, seat: SeatId, racer: Racer): Race {
  return { ...race, racers: { ...race.racers, [seat]: racer } }
}

export function mapBoards(race: Race, change: (board: Board, course: Course) => Board): Race {
  const racers = Object.entries(race.racers).map(([seat, racer]): [SeatId, Racer] => {
    const board = change(racer.board, courseOf(race, racer))
    return [seat, board === racer.board ? racer : { ...racer, board }]
  })
  return { ...race, racers: Object.fromEntries(racers) }
}

export function startIfReady(race: Race, now: number): Race {
  const { racers } = race
  const isReady = (seat: SeatId): boolean => Boolean(racers[seat]?.ready || racers[seat]?.board.end)
  const waiting = awaited(Object.keys(racers), isReady).length > 0
  return race.startsAt !== null || waiting ? race : { ...race, startsAt: now + COUNTDOWN_MS }
}

/** Applies the keys of a batch that are new, each at a time that its phone could have meant. */
export function replay(
  course: Course,
  racer: Racer,
  batch: KeysAction,
  startsAt: number,
  now: number,
): Racer {
  const fresh = batch.strokes.slice(racer.keys - batch.after)
  let { board, lateMs } = racer
  for (const [key, claimed, back] of fresh) {
    const at = Math.min(now, Math.max(claimed, now - ALLOWANCE_MS))
    if (!board.end && key !== CHECK) lateMs = Math.max(lateMs, at - claimed)
    board = press(course, board, key, at - startsAt, back)
  }
  return { ...racer, board, lateMs, keys: racer.keys + fresh.length }
}

/** The earliest finish sets when the race closes. Keys arrive late, so it may not be reported first. */
export function withLastCall(race: Race, racer: Racer): Race {
  const [{ end, tally }, { mode, words }] = [racer.board, courseOf(race, racer)]
  if (end?.how !== 'finished' || MODES[mode].refills) return race
  // From memory, someone who skips every word must not cut the others short.
  if (tally.words < words.length) return race
  const closesAt = Math.min(race.course.closesAt ?? Infinity, end.at + LAST_CALL_MS)
  if (closesAt === race.course.closesAt) return race
  const racers = Object.entries(race.racers).map(([seat, one]): [SeatId, Racer] => [
    seat,
    one.course ? { ...one, course: { ...one.course, closesAt } } : one,
  ])
  return { ...race, course: { ...race.course, closesAt }, racers: Object.fromEntries(racers) }
}

/** The host waits out the allowance past each limit, for keys that are on their way. */
export function nextDeadline(race: Race): number | null {
  const limits = Object.values(race.racers).flatMap(
    (racer) => limitOf(courseOf(race, racer), racer.board)?.at ?? [],
  )
  if (race.startsAt === null || limits.length === 0) return null
  return race.startsAt + Math.min(...limits) + ALLOWANCE_MS
}

export function expire(race: Race, now: number): Race {
  if (race.startsAt === null) return race
  const at = now - ALLOWANCE_MS - race.startsAt
  return mapBoards(race, (board, course) => checkTime(course, board, at))
}
