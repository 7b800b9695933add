import type { SeatId } from '../../../engine/player'
import type { Span } from './shapes'
import type { Alive, Fighter, Round } from './state'
import { READING_MS, READINGS_IN_LEVEL } from './tuning'

const STILLNESS: readonly number[] = Array.from({ length: READINGS_IN_LEVEL }, () => 0)

export function newLife(since: number, accumulatedDamage = 0): Alive {
  return { is: 'alive', since, accumulatedDamage, recent: STILLNESS }
}

export function levelOf(recent: readonly number[]): number {
  return recent.reduce((sum, force) => sum + force, 0) / READINGS_IN_LEVEL
}

export function fighterAt(round: Round, seat: SeatId | null): Fighter | undefined {
  return seat === null ? undefined : round.fighters[round.places[seat] ?? -1]
}

export function withFighter<Own>(round: Round<Own>, fighter: Fighter): Round<Own> {
  const fighters = round.fighters.slice()
  fighters[round.places[fighter.seat] ?? -1] = fighter
  return { ...round, fighters }
}

/** Changes those of the seats that are in the round. */
export function withEach<Own>(
  round: Round<Own>,
  seats: readonly SeatId[],
  change: (fighter: Fighter) => Fighter,
): Round<Own> {
  const fighters = round.fighters.map((one) => (seats.includes(one.seat) ? change(one) : one))
  return { ...round, fighters }
}

/** Out for good, unless they are already. It is not one of their deaths. */
export function putOut(fighter: Fighter, since: number): Fighter {
  return isOut(fighter) ? fighter : { ...fighter, life: { is: 'dead', since, respawnAt: null } }
}

/** When a player went out for good. Infinity while they are alive or about to respawn. */
export function outAt({ life }: Fighter): number {
  return life.is === 'dead' && life.respawnAt === null ? life.since : Infinity
}

export function isOut(fighter: Fighter): boolean {
  return outAt(fighter) !== Infinity
}

export function hasEnded(round: Round, at: number): boolean {
  return round.endsAt !== null && at > round.endsAt
}

/** When the player's present absence began. One who was never heard was out before anyone. */
export function absentFrom(round: Round, { attendance, readAt }: Fighter): number {
  if (attendance.absentSince === null) return Infinity
  return readAt < 0 ? round.startsAt - 1 : attendance.absentSince
}

export function isWaiting({ turn }: Pick<Fighter, 'turn'>, at: number): boolean {
  return turn !== null && !during(turn, at)
}

/** Counts the round in readings. What happens in one beat happens together. */
export function beatOf(round: Round, at: number): number {
  return Math.floor((at - round.startsAt) / READING_MS)
}

/** The first moment after the beat that holds `at`. */
export function afterBeat(round: Round, at: number): number {
  return round.startsAt + (beatOf(round, at) + 1) * READING_MS
}

/** When the player's part in the round ended, as they went out or as it did. */
export function aliveUntil(round: Round, fighter: Fighter): number {
  return Math.min(outAt(fighter), round.endsAt ?? Infinity)
}

/** How many went out in a later beat than this player, or not at all. */
export function outlastedBy(round: Round, fighter: Fighter): number {
  return round.fighters.filter((other) => outlived(round, other, outAt(fighter))).length
}

export function outlived(round: Round, fighter: Fighter, at: number): boolean {
  return beatOf(round, outAt(fighter)) > beatOf(round, at)
}

export function during(span: Span | null, at: number): boolean {
  return span !== null && at >= span.from && at < span.until
}

export function withPower(fighter: Fighter, from: number, lastingMs: number): Fighter {
  return { ...fighter, power: { from, until: from + lastingMs } }
}
