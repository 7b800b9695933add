import { graceEndsAt } from './attendance'
import { absentFrom, afterBeat, hasEnded, newLife, putOut, withFighter } from './fighter'
import { MODES } from './modes/list'
import { roleOf } from './roles/list'
import { passMarksOn } from './roles/marks'
import type { Blow } from './roles/role'
import type { Fighter, JoustContext, Round } from './state'
import { FULL_HEALTH, RESPAWN_DELAY_MS, ROUNDING, SETTLE_MS } from './tuning'

/** Only a blow leaves a role or a mode the choice to bring the player back. */
type Cause = 'blow' | 'doom' | 'absence'

/**
 * For after any of the mode's hooks. It ends the round with the beat that holds `at`, if nothing is
 * left to play for, and else sees that the mode's next tick is not missed.
 */
export function review(round: Round, at: number, { now }: JoustContext): Round {
  const mode = MODES[round.mode]
  if (round.decided) return round
  if (!mode.decided?.(round, at)) {
    return { ...round, due: Math.min(round.due, mode.due?.(round) ?? Infinity) }
  }
  // Deaths can arrive out of order, and it is the latest that decides.
  const last = round.deaths.reduce((latest, death) => Math.max(latest, death.at), at)
  const endsAt = Math.min(afterBeat(round, last) - 1, round.deadline ?? Infinity)
  const settlesAt = Math.max(last, now) + SETTLE_MS
  return { ...round, decided: true, endsAt, settlesAt, due: Math.min(round.due, settlesAt) }
}

function fell(round: Round, fighter: Fighter, at: number, context: JoustContext): Round {
  return review(MODES[round.mode].fell?.(round, fighter, at, context) ?? round, at, context)
}

/** Undefined if this death is final. */
function respawnDelay(round: Round, fighter: Fighter, cause: Cause): number | undefined {
  const { respawnMs, countsDeaths } = MODES[round.mode]
  if (cause !== 'blow') return countsDeaths ? respawnMs : undefined
  const hasLife = fighter.deaths < (roleOf(fighter.role).respawn?.times ?? 0)
  return respawnMs ?? (hasLife ? RESPAWN_DELAY_MS : undefined)
}

function die(round: Round, who: Fighter, time: number, cause: Cause, context: JoustContext): Round {
  const delay = respawnDelay(round, who, cause)
  const at = delay === undefined ? Math.min(time, absentFrom(round, who)) : time
  const backAt = at + (delay ?? Infinity)
  const respawnAt = backAt < (round.deadline ?? Infinity) ? backAt : null
  if (respawnAt !== null) {
    context.cue(who.seat, { type: 'player:respawn-pending', respawnIn: respawnAt - context.now })
  }
  const dead: Fighter = {
    ...who,
    life: { is: 'dead', since: at, respawnAt },
    deaths: who.deaths + 1,
    hurting: false,
    forfeit: delay === undefined && (cause === 'absence' || at < time),
  }
  const death = { seat: who.seat, at }
  const next = { ...withFighter(round, dead), deaths: [...round.deaths, death] }
  return fell(passMarksOn(next, who.seat, death, context.random), dead, at, context)
}

/** A death that no role can prevent or undo. */
export function kill(
  round: Round,
  fighter: Fighter,
  { at, cause }: { readonly at: number; readonly cause: Exclude<Cause, 'blow'> },
  context: JoustContext,
): Round {
  return hasEnded(round, at) ? round : die(round, fighter, at, cause, context)
}

/** Puts the fighter in the round as the blow leaves them. */
export function hurt(round: Round, fighter: Fighter, blow: Blow, context: JoustContext): Round {
  const role = roleOf(fighter.role)
  if (fighter.life.is === 'dead' || role.shielded?.(fighter, blow.at)) {
    return withFighter(round, fighter)
  }
  const accumulatedDamage = fighter.life.accumulatedDamage + blow.damage
  if (accumulatedDamage < FULL_HEALTH - ROUNDING) {
    const wounded = { ...fighter, life: { ...fighter.life, accumulatedDamage } }
    return withFighter(round, role.wounded?.(wounded, blow.at) ?? wounded)
  }
  const survivor = role.survive?.(fighter, blow.at)
  return survivor ? withFighter(round, survivor) : die(round, fighter, blow.at, 'blow', context)
}

/** The player is absent and has no grace left. */
export function isAbsentTooLong(fighter: Fighter, now: number): boolean {
  return (graceEndsAt(fighter.attendance) ?? Infinity) <= now
}

/** Someone who is still absent when their respawn comes dies again instead. */
export function respawn(round: Round, fighter: Fighter, context: JoustContext): Round {
  const { now } = context
  if (isAbsentTooLong(fighter, now)) {
    return kill(round, fighter, { at: now, cause: 'absence' }, context)
  }
  const player = context.players.find(({ id }) => id === fighter.seat)
  if (player) {
    const { id, name, number } = player
    context.cue('all', { type: 'player:respawn', id, name, number, gameTime: now - round.startsAt })
  }
  const risen = { ...fighter, life: newLife(now, roleOf(fighter.role).respawn?.damage) }
  const next = withFighter(round, risen)
  return review(MODES[round.mode].respawned?.(next, risen, context) ?? next, now, context)
}

export function leave(round: Round, fighter: Fighter, context: JoustContext): Round {
  const { now, random } = context
  const gone = { ...putOut(fighter, now), forfeit: true, gone: true }
  const next = passMarksOn(withFighter(round, gone), gone.seat, null, random)
  // Once the round has ended, a leaver changes only their own place in it.
  return hasEnded(round, now) ? next : fell(next, gone, now, context)
}
