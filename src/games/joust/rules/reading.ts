import type { Player } from '../../../engine/player'
import type { Reading } from './actions'
import { hear } from './attendance'
import { hasEnded, hurt } from './death'
import { levelOf, withFighter } from './fighter'
import type { RoleId } from './ids'
import { roleOf } from './roles/list'
import { limitAt } from './speedShift'
import type { Fighter, JoustContext, Round } from './state'
import {
  DAMAGE_RATES,
  EASIER_FACTOR,
  MAX_CLOCK_ERROR_MS,
  MAX_READING_AGE_MS,
  READING_MS,
  ROUNDING,
} from './tuning'

/** False for a reading that is repeated, too old, or from the future. */
export function isTimely(fighter: Fighter, at: number, now: number): boolean {
  return at > fighter.readAt && at >= now - MAX_READING_AGE_MS && at <= now + MAX_CLOCK_ERROR_MS
}

/** How many times the usual limit a player has. */
export function limitFactor(role: RoleId | null, player?: Pick<Player, 'easier'>): number {
  return (roleOf(role).limitFactor ?? 1) * (player?.easier ? EASIER_FACTOR : 1)
}

export function applyReading(
  round: Round,
  before: Fighter,
  { at, force }: Reading,
  context: JoustContext,
): Round {
  const { life } = before
  const attendance = hear(before.attendance, Math.max(context.now, round.startsAt))
  if (life.is === 'dead' || at < life.since || hasEnded(round, at)) {
    // It does no damage, but it shows that the phone is there.
    return withFighter(round, { ...before, attendance, readAt: at })
  }
  const role = roleOf(before.role)
  const recent = [...life.recent.slice(1), force]
  const player = context.players.find(({ id }) => id === before.seat)
  const excess = levelOf(recent) - limitAt(round.tempo, at) * limitFactor(before.role, player)
  const hurting = excess > ROUNDING
  const fighter = { ...before, attendance, readAt: at, hurting, life: { ...life, recent } }
  if (!hurting) {
    return withFighter(round, (before.hurting && role.burstEnded?.(fighter, at)) || fighter)
  }
  const rate = role.fragile ? Infinity : DAMAGE_RATES[context.settings.sensitivity]
  const damage = (rate * excess * (READING_MS / 1000)) / (role.toughness?.(fighter, at) ?? 1)
  return hurt(round, fighter, { damage, at }, context)
}
