// What happens in a round by itself, as time passes.
import type { SeatId } from '../../../engine/player'
import { attendanceDue, checkAttendance } from './attendance'
import { hurt, isAbsentTooLong, kill, respawn, review } from './death'
import { absentFrom, fighterAt, hasEnded, isOut, isWaiting, withFighter } from './fighter'
import { MODES } from './modes/list'
import { roleOf } from './roles/list'
import { scoresOf } from './score'
import { nextTempo } from './speedShift'
import type { Fighter, JoustContext, Round } from './state'
import { READING_MS, SETTLE_MS, STANDOFF_DAMAGE_PER_SECOND } from './tuning'

const DRAIN_DAMAGE = (STANDOFF_DAMAGE_PER_SECOND * READING_MS) / 1000

function earliestAfter(now: number, times: readonly (number | null | undefined)[]): number {
  let earliest = Infinity
  for (const time of times) if (time && time > now && time < earliest) earliest = time
  return earliest
}

function fighterDue(fighter: Fighter, now: number): number {
  if (isOut(fighter)) return Infinity
  const { life, role, attendance, turn } = fighter
  const own = life.is === 'dead' ? life.respawnAt : roleOf(role).trial?.at(fighter)
  return earliestAfter(now, [own, attendanceDue(attendance), turn?.from])
}

/** Brings the round's deadline forward, if what just happened to this seat calls for it. */
export function reschedule(round: Round, seat: SeatId, now: number): Round {
  const fighter = fighterAt(round, seat)
  const due = fighter ? fighterDue(fighter, now) : Infinity
  return due < round.due ? { ...round, due } : round
}

type Step = (round: Round, fighter: Fighter, context: JoustContext) => Round

const noteAbsence: Step = (round, fighter, { now }) => {
  if (isWaiting(fighter, now)) return round
  const attendance = checkAttendance(fighter.attendance, now, fighter.turn?.from ?? round.startsAt)
  return attendance === fighter.attendance ? round : withFighter(round, { ...fighter, attendance })
}

const judgeRole: Step = (round, fighter, context) => {
  const { trial } = roleOf(fighter.role)
  if (!trial || trial.at(fighter) > context.now) return round
  const verdict = trial.judge(fighter, trial.passed?.(fighter, round) ?? false)
  if (!('diesAt' in verdict)) return withFighter(round, verdict)
  return kill(round, fighter, { at: verdict.diesAt, cause: 'doom' }, context)
}

const putOutForAbsence: Step = (round, fighter, context) =>
  kill(round, fighter, { at: absentFrom(round, fighter), cause: 'absence' }, context)

/**
 * Absence puts a player out from when it began. Where deaths are counted, it kills the living at once
 * instead, and the dead when they would come back.
 */
export const applyAbsenceOrRespawn: Step = (round, fighter, context) => {
  const { life } = fighter
  const { now } = context
  const isTooLong = isAbsentTooLong(fighter, now)
  if (isTooLong && !MODES[round.mode].countsDeaths) return putOutForAbsence(round, fighter, context)
  if (now >= (round.deadline ?? Infinity) || hasEnded(round, now)) return round
  if (life.is === 'alive') {
    return isTooLong ? kill(round, fighter, { at: now, cause: 'absence' }, context) : round
  }
  return (life.respawnAt ?? Infinity) <= now ? respawn(round, fighter, context) : round
}

const drain: Step = (round, fighter, context) =>
  hurt(round, fighter, { damage: DRAIN_DAMAGE, at: context.now }, context)

/** A step for one player can change another, so each is taken as they are by their turn. */
function forEachStanding(before: Round, step: Step, context: JoustContext): Round {
  return before.fighters.reduce((round, _was, place) => {
    const fighter = round.fighters[place]
    return fighter && !isOut(fighter) ? step(round, fighter, context) : round
  }, before)
}

/** The scores would differ if those who were absent at the end never came back. */
function hangsOnTheAbsent(round: Round, context: JoustContext): boolean {
  if (MODES[round.mode].countsDeaths) return false
  const lost: Step = (next, fighter) =>
    absentFrom(next, fighter) === Infinity ? next : putOutForAbsence(next, fighter, context)
  const without = forEachStanding(round, lost, context)
  if (without === round) return false
  const otherwise = scoresOf(without)
  return scoresOf(round).some(({ points }, place) => points !== otherwise[place]?.points)
}

function tickMode(round: Round, context: JoustContext): Round {
  const mode = MODES[round.mode]
  if (round.decided || (mode.due?.(round) ?? Infinity) > context.now) return round
  return review(mode.tick?.(round, context) ?? round, context.now, context)
}

/** Does all that is due, and works out when something next is. */
export function advanceRound(before: Round, context: JoustContext): Round {
  const { now, random } = context
  let round = before
  for (const step of [noteAbsence, judgeRole, applyAbsenceOrRespawn]) {
    round = forEachStanding(round, step, context)
  }
  if (!hasEnded(round, now) && round.drainAt !== null && round.drainAt <= now) {
    round = { ...forEachStanding(round, drain, context), drainAt: now + READING_MS }
  }
  round = tickMode(round, context)
  if (round.tempo.until <= now && now < (round.endsAt ?? Infinity)) {
    round = { ...round, tempo: nextTempo(round.tempo, random) }
  }
  if ((round.settlesAt ?? Infinity) <= now && hangsOnTheAbsent(round, context)) {
    round = { ...round, settlesAt: now + SETTLE_MS }
  }
  const due = earliestAfter(now, [
    round.settlesAt,
    round.tempo.until,
    round.drainAt,
    MODES[round.mode].due?.(round),
    ...round.fighters.map((fighter) => fighterDue(fighter, now)),
  ])
  return { ...round, due }
}
