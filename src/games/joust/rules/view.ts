import type { Who } from '../../../engine/game'
import { graceEndsAt } from './attendance'
import { fighterAt, outAt } from './fighter'
import { obstacle, shownStatus } from './gathering'
import type { RoleId } from './ids'
import { MODES } from './modes/list'
import type { Mode } from './modes/mode'
import { roleOf } from './roles/list'
import { holderOf, type Holder } from './roles/role'
import { compareTeams } from './score'
import type { Settings } from './settings'
import type { Card, JoustView, OwnCard, OwnRole, Scoreboard, ScoreRow } from './shapes'
import type { Fighter, Round, State } from './state'
import { FULL_HEALTH, ROUNDING } from './tuning'

const NO_CARDS: readonly Card[] = []

function cardOf(fighter: Fighter, mode: Mode): Card {
  const { seat, team, life, gone } = fighter
  return {
    seat,
    team,
    health: life.is === 'alive' ? Math.ceil(FULL_HEALTH - ROUNDING - life.accumulatedDamage) : 0,
    deathCount: mode.respawns ? fighter.deaths : 0,
    graceEndsAt: outAt(fighter) === Infinity ? graceEndsAt(fighter.attendance) : null,
    gone,
  }
}

function ownRole(id: RoleId | null, holders: readonly Holder[]): OwnRole | null {
  return id === null ? null : { id, quarry: holderOf(roleOf(id).quarry, holders) }
}

function ownCard(fighter: Fighter, round: Round, mode: Mode): OwnCard {
  const { seat, team, health, deathCount, graceEndsAt, gone } = cardOf(fighter, mode)
  const { life, role, power } = fighter
  return {
    seat,
    team,
    health,
    deathCount,
    graceEndsAt,
    gone,
    respawnAt: life.is === 'dead' ? life.respawnAt : null,
    role: ownRole(role, round.fighters),
    power,
    fulfilled: roleOf(role).trial?.passed(fighter, round) ?? false,
  }
}

function scoreboardOf(state: State): Scoreboard | null {
  if (state.last === null) return null
  const scores = new Map(state.last.scores.map(({ seat, ...score }) => [seat, score]))
  const rows = Object.entries(state.totalPoints).map(([seat, totalPoints]): ScoreRow => {
    const [team, totalDeaths] = [state.playedFor[seat] ?? null, state.totalDeaths[seat] ?? 0]
    return { seat, team, totalPoints, totalDeaths, round: scores.get(seat) ?? null }
  })
  const teams = Object.entries(state.teamTotals).map(([team, score]) => ({
    team: Number(team),
    ...score,
  }))
  return {
    round: state.last.number,
    rows: rows.sort((a, b) => b.totalPoints - a.totalPoints),
    teams: teams.sort(compareTeams),
  }
}

function buildPublicView(state: State, settings: Settings): JoustView {
  const { stage, teams } = state
  const heading = {
    mode: settings.gameMode,
    round: state.number,
    roundCount: settings.roundCount,
    oneShot: settings.sensitivity === 'one-shot',
  }
  if (stage.phase === 'over') return { ...heading, phase: 'over', scoreboard: scoreboardOf(state) }
  if (stage.phase === 'ready') {
    return {
      ...heading,
      phase: 'ready',
      entrants: stage.entrants.map((entrant) => ({
        seat: entrant.seat,
        status: shownStatus(entrant),
        team: entrant.status === 'watching' ? null : (teams[entrant.seat] ?? null),
      })),
      obstacle: obstacle(stage.entrants, teams),
      scoreboard: scoreboardOf(state),
      role: null,
    }
  }
  const mode = MODES[settings.gameMode]
  const { startsAt, endsAt, tempo, fighters } = stage.round
  return {
    ...heading,
    phase: 'play',
    startsAt,
    deadline: mode.timed ? endsAt : null,
    decided: !mode.timed && endsAt !== null,
    fast: tempo.fast,
    standoffAt: mode.standoffAfterMs === null ? null : startsAt + mode.standoffAfterMs,
    standing: mode.respawns ? null : fighters.filter((each) => outAt(each) === Infinity).length,
    cards: fighters.map((fighter) => cardOf(fighter, mode)),
    me: null,
  }
}

/** Every viewer's view starts from the public one, so it is built once for each state. */
const publicViews = new WeakMap<State, JoustView>()

export function view(state: State, { seat }: Who, settings: Settings): JoustView {
  const shared = publicViews.get(state) ?? buildPublicView(state, settings)
  publicViews.set(state, shared)
  const { stage } = state
  if (stage.phase === 'play' && shared.phase === 'play') {
    const fighter = fighterAt(stage.round, seat)
    if (!fighter) return shared
    const me = ownCard(fighter, stage.round, MODES[settings.gameMode])
    return { ...shared, cards: NO_CARDS, me }
  }
  if (stage.phase === 'ready' && shared.phase === 'ready') {
    const role = stage.entrants.find((entrant) => entrant.seat === seat)?.role
    if (role) return { ...shared, role: ownRole(role, stage.entrants) }
  }
  return shared
}
