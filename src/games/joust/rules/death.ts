import { graceEndsAt } from './attendance'
import { beatOf, newLife, outAt, withFighter } from './fighter'
import { MODES } from './modes/list'
import { roleOf } from './roles/list'
import type { Fighter, JoustContext, Round } from './state'
import { FULL_HEALTH, READING_MS, RESPAWN_DELAY_MS, SETTLE_MS, ROUNDING } from './tuning'

export function hasEnded(round: Round, at: number): boolean {
  return round.endsAt !== null && at > round.endsAt
}

/** Ends the round with the beat that holds `at`, if nothing is left to play for. */
export function endIfDecided(round: Round, at: number, context: JoustContext): Round {
  if (round.endsAt !== null || !MODES[context.settings.gameMode].decided(round)) return round
  // Deaths can arrive out of order, and it is the latest that decides.
  const last = round.deaths.reduce((latest, death) => Math.max(latest, death.at), at)
  const endsAt = round.startsAt + (beatOf(round, last) + 1) * READING_MS - 1
  const settlesAt = Math.max(last, context.now) + SETTLE_MS
  return { ...round, endsAt, settlesAt, due: Math.min(round.due, settlesAt) }
}

/** When the player's present absence began. One who was never heard was out before anyone. */
export function absentFrom(round: Round, { attendance, readAt }: Fighter): number {
  if (attendance.absentSince === null) return Infinity
  return readAt < 0 ? round.startsAt - 1 : attendance.absentSince
}

/** Nobody is left but players who were absent at the end. They win only if they come back. */
export function hangsOnTheAbsent(round: Round, context: JoustContext): boolean {
  if (MODES[context.settings.gameMode].respawns) return false
  const standing = round.fighters.filter((fighter) => outAt(fighter) === Infinity)
  return standing.length > 0 && standing.every((one) => !hasEnded(round, absentFrom(round, one)))
}

/** `lives` is how many deaths this player can come back from, where the mode gives no respawn. */
function die(
  round: Round,
  who: Fighter,
  time: number,
  lives: number,
  context: JoustContext,
): Round {
  const { respawns } = MODES[context.settings.gameMode]
  const comesBack = respawns
    ? time + RESPAWN_DELAY_MS < (round.endsAt ?? Infinity)
    : who.deaths < lives
  const at = respawns || comesBack ? time : Math.min(time, absentFrom(round, who))
  const respawnAt = comesBack ? at + RESPAWN_DELAY_MS : null
  if (respawnAt !== null) {
    context.cue(who.seat, { type: 'player:respawn-pending', respawnIn: respawnAt - context.now })
  }
  const life = { is: 'dead', since: at, respawnAt } as const
  const next = withFighter(round, { ...who, life, deaths: who.deaths + 1, hurting: false })
  return endIfDecided({ ...next, deaths: [...round.deaths, { seat: who.seat, at }] }, at, context)
}

/** A death that no role can prevent or undo. */
export function kill(round: Round, fighter: Fighter, at: number, context: JoustContext): Round {
  return hasEnded(round, at) ? round : die(round, fighter, at, 0, context)
}

/** Puts the fighter in the round as the blow leaves them. */
export function hurt(
  round: Round,
  fighter: Fighter,
  blow: { readonly damage: number; readonly at: number },
  context: JoustContext,
): Round {
  const role = roleOf(fighter.role)
  if (fighter.life.is === 'dead' || role.shielded?.(fighter, blow.at)) {
    return withFighter(round, fighter)
  }
  const accumulatedDamage = fighter.life.accumulatedDamage + blow.damage
  if (accumulatedDamage < FULL_HEALTH - ROUNDING) {
    return withFighter(round, { ...fighter, life: { ...fighter.life, accumulatedDamage } })
  }
  const survivor = role.survive?.(fighter, blow.at)
  if (survivor) return withFighter(round, survivor)
  return die(round, fighter, blow.at, role.respawn?.times ?? 0, context)
}

/** The player is absent and has no grace left. */
export function isAbsentTooLong(fighter: Fighter, now: number): boolean {
  return (graceEndsAt(fighter.attendance) ?? Infinity) <= now
}

/** Someone who is still absent when their respawn comes dies again instead. */
export function respawn(round: Round, fighter: Fighter, context: JoustContext): Round {
  const { now } = context
  if (isAbsentTooLong(fighter, now)) return kill(round, fighter, now, context)
  const player = context.players.find(({ id }) => id === fighter.seat)
  if (player) {
    const { id, name, number } = player
    context.cue('all', { type: 'player:respawn', id, name, number, gameTime: now - round.startsAt })
  }
  return withFighter(round, {
    ...fighter,
    life: newLife(now, roleOf(fighter.role).respawn?.damage),
  })
}

export function leave(round: Round, fighter: Fighter, context: JoustContext): Round {
  const { now } = context
  const wasOut = fighter.life.is === 'dead' && fighter.life.respawnAt === null
  const life = wasOut ? fighter.life : ({ is: 'dead', since: now, respawnAt: null } as const)
  return endIfDecided(withFighter(round, { ...fighter, life, gone: true }), now, context)
}
