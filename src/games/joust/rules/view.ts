import type { Who } from '../../../engine/game'
import { graceEndsAt } from './attendance'
import { baseOf, takesBases } from './bases'
import { shownStatus } from './entrants'
import { fighterAt, isOut } from './fighter'
import { obstacle } from './gathering'
import { MODES, OFFERS } from './modes/list'
import { roleOf } from './roles/list'
import { compareTeams } from './score'
import { ownSide } from './secretSides'
import type { Settings } from './settings'
import type { Card, JoustView, OwnCard, OwnRole, Scoreboard, ScoreRow } from './shapes'
import type { Fighter, Holder, Round, State } from './state'
import { FULL_HEALTH, ROUNDING, STANDOFF_AFTER_MS } from './tuning'

const NO_CARDS: readonly Card[] = []

function cardOf(fighter: Fighter, round: Round): Card {
  const { seat, team, life, gone } = fighter
  const mode = MODES[round.mode]
  return {
    seat,
    team,
    part: mode.part?.(round, fighter) ?? null,
    health: life.is === 'alive' ? Math.ceil(FULL_HEALTH - ROUNDING - life.accumulatedDamage) : 0,
    deathCount: mode.countsDeaths ? fighter.deaths : 0,
    graceEndsAt: isOut(fighter) ? null : graceEndsAt(fighter.attendance),
    out: mode.respawnMs ? fighter.forfeit : isOut(fighter),
    gone,
  }
}

function ownRole({ role, mark }: Holder): OwnRole | null {
  return role === null ? null : { id: role, mark }
}

function ownCard(fighter: Fighter, round: Round, state: State): OwnCard {
  const { seat, team, part, health, deathCount, graceEndsAt, out, gone } = cardOf(fighter, round)
  const { life, role, power, turn } = fighter
  return {
    seat,
    team,
    part,
    health,
    deathCount,
    graceEndsAt,
    out,
    gone,
    respawnAt: life.is === 'dead' ? life.respawnAt : null,
    turn,
    role: ownRole(fighter),
    side: ownSide(state, seat),
    power,
    fulfilled: roleOf(role).trial?.passed?.(fighter, round) ?? false,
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
    mode: state.last.mode,
    rows: rows.sort((a, b) => b.totalPoints - a.totalPoints),
    teams: teams.sort(compareTeams),
  }
}

function buildPublicView(state: State, settings: Settings): JoustView {
  const { stage, teams } = state
  const heading = {
    mode: state.mode,
    round: state.number,
    roundCount: settings.roundCount,
    bases: takesBases(settings) ? state.bases.map(({ cutOff }) => !cutOff) : null,
    base: null,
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
      obstacle: obstacle(state, stage.entrants, settings),
      scoreboard: scoreboardOf(state),
      drawn: OFFERS[settings.gameMode].pool ? state.drawn.length : null,
      role: null,
      side: null,
    }
  }
  const { round } = stage
  const { startsAt, dealtAgain, deadline, decided, tempo, fighters } = round
  const mode = MODES[round.mode]
  return {
    ...heading,
    phase: 'play',
    startsAt,
    dealtAgain,
    deadline,
    lap: mode.lap?.(round) ?? null,
    decided,
    fast: tempo.fast,
    standoffAt: mode.hasStandoff ? startsAt + STANDOFF_AFTER_MS : null,
    standing: mode.respawnMs ? null : fighters.filter((each) => !isOut(each)).length,
    cards: fighters.map((fighter) => cardOf(fighter, round)),
    me: null,
    scene: mode.scene?.of(round) ?? null,
  }
}

/** Every viewer's view starts from the public one, so it is built once for each state. */
const publicViews = new WeakMap<State, JoustView>()

export function view(state: State, who: Who, settings: Settings): JoustView {
  const shared = publicViews.get(state) ?? buildPublicView(state, settings)
  publicViews.set(state, shared)
  const { stage } = state
  const base = baseOf(state, who)
  if (base >= 0) return { ...shared, base }
  if (stage.phase === 'play' && shared.phase === 'play') {
    const fighter = fighterAt(stage.round, who.seat)
    if (fighter) return { ...shared, cards: NO_CARDS, me: ownCard(fighter, stage.round, state) }
  }
  if (stage.phase === 'ready' && shared.phase === 'ready') {
    const entrant = stage.entrants.find(({ seat }) => seat === who.seat)
    if (entrant) return { ...shared, role: ownRole(entrant), side: ownSide(state, who.seat) }
  }
  return shared
}
