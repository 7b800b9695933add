import type { SeatId } from '../../../engine/player'
import { COUNTDOWN_MS } from '../../kit/rules/ready'
import { attendanceDue, checkAttendance, fullAttendance } from './attendance'
import {
  absentFrom,
  hangsOnTheAbsent,
  hasEnded,
  hurt,
  isAbsentTooLong,
  kill,
  respawn,
} from './death'
import { fighterAt, newLife, outAt, withFighter } from './fighter'
import { MODES } from './modes/list'
import { roleOf } from './roles/list'
import { firstTempo, nextTempo } from './speedShift'
import type { Entrant, Fighter, JoustContext, Round } from './state'
import type { Lineup } from './teams'
import { READING_MS, SETTLE_MS, STANDOFF_DAMAGE_PER_SECOND } from './tuning'

const DRAIN_DAMAGE = (STANDOFF_DAMAGE_PER_SECOND * READING_MS) / 1000

function newFighter({ seat, role }: Entrant, teams: Lineup, startsAt: number): Fighter {
  const fighter: Fighter = {
    seat,
    team: teams[seat] ?? null,
    role,
    life: newLife(startsAt),
    deaths: 0,
    readAt: -1,
    hurting: false,
    power: null,
    attendance: fullAttendance(startsAt),
    gone: false,
  }
  return roleOf(role).begin?.(fighter, startsAt) ?? fighter
}

export function placesOf(fighters: readonly { seat: SeatId }[]): Round['places'] {
  return Object.fromEntries(fighters.map(({ seat }, place) => [seat, place]))
}

export function newRound(
  entrants: readonly Entrant[],
  teams: Lineup,
  { now, settings, random }: JoustContext,
): Round {
  const { timed, standoffAfterMs } = MODES[settings.gameMode]
  const startsAt = now + COUNTDOWN_MS
  const endsAt = timed ? startsAt + settings.roundDuration * 1000 : null
  return {
    startsAt,
    endsAt,
    settlesAt: endsAt === null ? null : endsAt + SETTLE_MS,
    tempo: firstTempo(startsAt, random),
    drainAt: standoffAfterMs === null ? null : startsAt + standoffAfterMs + READING_MS,
    fighters: entrants.map((entrant) => newFighter(entrant, teams, startsAt)),
    places: placesOf(entrants),
    deaths: [],
    due: startsAt,
  }
}

function earliestAfter(now: number, times: readonly (number | null | undefined)[]): number {
  let earliest = Infinity
  for (const time of times) if (time && time > now && time < earliest) earliest = time
  return earliest
}

function fighterDue(fighter: Fighter, now: number): number {
  if (outAt(fighter) !== Infinity) return Infinity
  const { life, role, attendance } = fighter
  const own = life.is === 'dead' ? life.respawnAt : roleOf(role).trial?.at(fighter)
  return earliestAfter(now, [own, attendanceDue(attendance)])
}

/** Brings the round's deadline forward, if what just happened to this seat calls for it. */
export function reschedule(round: Round, seat: SeatId, now: number): Round {
  const fighter = fighterAt(round, seat)
  const due = fighter ? fighterDue(fighter, now) : Infinity
  return due < round.due ? { ...round, due } : round
}

type Step = (round: Round, fighter: Fighter, context: JoustContext) => Round

const noteAbsence: Step = (round, fighter, { now }) => {
  const attendance = checkAttendance(fighter.attendance, now, round.startsAt)
  return attendance === fighter.attendance ? round : withFighter(round, { ...fighter, attendance })
}

const judgeRole: Step = (round, fighter, context) => {
  const { trial } = roleOf(fighter.role)
  if (!trial || trial.at(fighter) > context.now) return round
  const verdict = trial.judge(fighter, trial.passed(fighter, round))
  if ('diesAt' in verdict) return kill(round, fighter, verdict.diesAt, context)
  return withFighter(round, verdict)
}

/**
 * Where death is final, absence puts a player out from when it began. Elsewhere it kills the living
 * at once, and the dead when they would come back.
 */
export const applyAbsenceOrRespawn: Step = (round, fighter, context) => {
  const { life } = fighter
  const { now } = context
  const { timed, respawns } = MODES[context.settings.gameMode]
  if (!respawns && isAbsentTooLong(fighter, now)) {
    return kill(round, fighter, absentFrom(round, fighter), context)
  }
  if (timed && now >= (round.endsAt ?? Infinity)) return round
  if (hasEnded(round, now)) return round
  if (life.is === 'alive') {
    return isAbsentTooLong(fighter, now) ? kill(round, fighter, now, context) : round
  }
  return (life.respawnAt ?? Infinity) <= now ? respawn(round, fighter, context) : round
}

const drain: Step = (round, fighter, context) =>
  hurt(round, fighter, { damage: DRAIN_DAMAGE, at: context.now }, context)

function forEachStanding(round: Round, step: Step, context: JoustContext): Round {
  return round.fighters.reduce(
    (next, fighter) => (outAt(fighter) === Infinity ? step(next, fighter, context) : next),
    round,
  )
}

/** Does all that is due by itself, and works out when something next is. */
export function advanceRound(before: Round, context: JoustContext): Round {
  const { now, random } = context
  let round = before
  for (const step of [noteAbsence, judgeRole, applyAbsenceOrRespawn]) {
    round = forEachStanding(round, step, context)
  }
  if (!hasEnded(round, now) && round.drainAt !== null && round.drainAt <= now) {
    round = { ...forEachStanding(round, drain, context), drainAt: now + READING_MS }
  }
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
    ...round.fighters.map((fighter) => fighterDue(fighter, now)),
  ])
  return { ...round, due }
}
