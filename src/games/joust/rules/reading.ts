import type { Player } from '../../../engine/player'
import type { Reading } from './actions'
import { hear } from './attendance'
import { hurt } from './death'
import { fighterAt, hasEnded, isWaiting, levelOf, withFighter } from './fighter'
import type { RoundModeId } from './ids'
import { MODES } from './modes/list'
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
export function limitFactor(
  mode: RoundModeId,
  { role, covert }: Pick<Fighter, 'role' | 'covert'>,
  player?: Pick<Player, 'easier'>,
): number {
  const ofSide = (covert && MODES[mode].sides?.limitFactor) || 1
  return (roleOf(role).limitFactor ?? 1) * ofSide * (player?.easier ? EASIER_FACTOR : 1)
}

export function applyReading(
  round: Round,
  before: Fighter,
  { at, force }: Reading,
  context: JoustContext,
): Round {
  const { life } = before
  const attendance = hear(before.attendance, Math.max(context.now, round.startsAt))
  if (life.is === 'dead' || at < life.since || hasEnded(round, at) || isWaiting(before, at)) {
    // It does no damage, but it shows that the phone is there.
    return withFighter(round, { ...before, attendance, readAt: at })
  }
  const role = roleOf(before.role)
  const recent = [...life.recent.slice(1), force]
  const player = context.players.find(({ id }) => id === before.seat)
  const limit = limitAt(round.tempo, at) * limitFactor(round.mode, before, player)
  const excess = levelOf(recent) - limit
  const hurting = excess > ROUNDING
  const fighter: Fighter = {
    ...before,
    attendance,
    readAt: at,
    hurting,
    readings: before.readings + 1,
    motion: before.motion + force,
    life: { ...life, recent },
  }
  if (!hurting) {
    return withFighter(round, (before.hurting && role.burstEnded?.(fighter, at)) || fighter)
  }
  const rate = role.fragile ? Infinity : DAMAGE_RATES[context.settings.sensitivity]
  const damage = (rate * excess * (READING_MS / 1000)) / (role.toughness?.(fighter, at) ?? 1)
  const blow = { damage, at }
  const next = hurt(round, role.struck?.(fighter, blow, !before.hurting) ?? fighter, blow, context)
  const mate = role.pair && fighterAt(next, fighter.mark)
  return mate ? hurt(next, mate, blow, context) : next
}
