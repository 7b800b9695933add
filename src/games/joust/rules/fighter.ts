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

export function withFighter(round: Round, fighter: Fighter): Round {
  const fighters = round.fighters.slice()
  fighters[round.places[fighter.seat] ?? -1] = fighter
  return { ...round, fighters }
}

/** When a player went out for good. Infinity while they are alive or about to respawn. */
export function outAt({ life }: Fighter): number {
  return life.is === 'dead' && life.respawnAt === null ? life.since : Infinity
}

/** Counts the round in readings. What happens in one beat happens together. */
export function beatOf(round: Round, at: number): number {
  return Math.floor((at - round.startsAt) / READING_MS)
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
