import type { SeatId } from '../../../engine/player'
import { COUNTDOWN_MS } from '../../kit/rules/ready'
import { fullAttendance } from './attendance'
import { newLife } from './fighter'
import { MODES } from './modes/list'
import { roleOf } from './roles/list'
import { firstTempo } from './speedShift'
import type { Fighter, Holder, JoustContext, Round, State } from './state'
import { READING_MS, SECOND_LOOK_MS, SETTLE_MS, STANDOFF_AFTER_MS } from './tuning'

function newFighter({ seat, role, mark }: Holder, state: State, startsAt: number): Fighter {
  const fighter: Fighter = {
    seat,
    role,
    mark,
    team: state.teams[seat] ?? null,
    covert: state.sides?.covert.includes(seat) ?? false,
    turn: null,
    life: newLife(startsAt),
    deaths: 0,
    readAt: -1,
    hurting: false,
    readings: 0,
    motion: 0,
    power: null,
    kept: null,
    attendance: fullAttendance(startsAt),
    forfeit: false,
    gone: false,
  }
  return roleOf(role).begin?.(fighter, startsAt) ?? fighter
}

export function placesOf(fighters: readonly { seat: SeatId }[]): Round['places'] {
  return Object.fromEntries(fighters.map(({ seat }, place) => [seat, place]))
}

export function newRound(state: State, players: readonly Holder[], context: JoustContext): Round {
  const { now, settings, random } = context
  const mode = MODES[state.mode]
  const dealtAgain = (state.sides?.number ?? 1) > 1
  const startsAt = now + COUNTDOWN_MS + (dealtAgain ? SECOND_LOOK_MS : 0)
  const lastsMs = mode.usesDuration ? settings.roundDuration * 1000 : mode.lastsMs?.(players.length)
  const deadline = lastsMs === undefined ? null : startsAt + lastsMs
  const round: Round = {
    mode: state.mode,
    own: null,
    startsAt,
    dealtAgain,
    deadline,
    decided: false,
    endsAt: deadline,
    settlesAt: deadline === null ? null : deadline + SETTLE_MS,
    tempo: firstTempo(startsAt, random),
    drainAt: mode.hasStandoff ? startsAt + STANDOFF_AFTER_MS + READING_MS : null,
    fighters: players.map((player) => newFighter(player, state, startsAt)),
    places: placesOf(players),
    deaths: [],
    due: startsAt,
  }
  return mode.start?.(round, context) ?? round
}
