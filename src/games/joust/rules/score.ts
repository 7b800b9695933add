import { addFeats, feat, type Figure } from '../../../engine/feats'
import { addScores, type Scores, type Standings } from '../../../engine/game'
import type { Mode } from './modes/mode'
import { roleOf } from './roles/list'
import type { Fighter, Round, RoundScore, State, TeamScore } from './state'

const NO_SCORE: TeamScore = { points: 0, memberPoints: 0 }

type Merit = (fighter: Fighter) => number

/** A player who is gone ranks last. */
function meritIn(round: Round, mode: Mode): Merit {
  const meritOf = mode.merit(round)
  return (fighter) => (fighter.gone ? -Infinity : meritOf(fighter))
}

function scoreOf(fighter: Fighter, round: Round, merit: Merit): RoundScore {
  const { seat, team, role, deaths, gone } = fighter
  const opponents = round.fighters.filter((other) => team === null || other.team !== team)
  const beaten = opponents.filter((other) => merit(other) < merit(fighter)).length
  const rolePoints = gone ? 0 : (roleOf(role).points?.(fighter, round) ?? 0)
  return { seat, role, deaths, rolePoints, points: beaten + rolePoints }
}

function addTeamScores(state: State, round: Round, mode: Mode, merit: Merit): State['teamTotals'] {
  const teams = [...new Set(round.fighters.flatMap(({ team }) => team ?? []))]
  const members = (team: number): Fighter[] => round.fighters.filter((one) => one.team === team)
  const against = (team: number, other: number): number =>
    mode.teamMerit(members(team).map(merit), members(other).map(merit))
  const totals = { ...state.teamTotals }
  for (const team of teams) {
    const { points, memberPoints } = totals[team] ?? NO_SCORE
    const beaten = teams.filter((other) => against(team, other) > against(other, team))
    const won = members(team).reduce((sum, one) => sum + scoreOf(one, round, merit).points, 0)
    totals[team] = { points: points + beaten.length, memberPoints: memberPoints + won }
  }
  return totals
}

export function withRoundScored(state: State, round: Round, mode: Mode): State {
  const merit = meritIn(round, mode)
  const scores = round.fighters.map((fighter) => scoreOf(fighter, round, merit))
  const column = (name: 'points' | 'deaths'): Scores =>
    Object.fromEntries(scores.map((score) => [score.seat, score[name]]))
  const stayed = round.fighters.filter(({ gone }) => !gone)
  const teams = round.fighters.flatMap(({ seat, team }) => (team === null ? [] : [[seat, team]]))
  return {
    ...state,
    totalPoints: addScores([state.totalPoints, column('points')]),
    totalDeaths: addScores([state.totalDeaths, column('deaths')]),
    feats: addFeats(
      state.feats,
      feat(
        'steady',
        stayed.map(({ seat, deaths }) => [seat, deaths]),
      ),
    ),
    playedFor: { ...state.playedFor, ...Object.fromEntries(teams) },
    teamTotals: addTeamScores(state, round, mode, merit),
    last: { number: state.number, scores },
  }
}

/** The fewest deaths in a round, and then the most rounds. */
export const AWARDS = { steady: ({ sum, count }: Figure): number[] => [-sum / count, count] }

/** Sorts the better first. */
export function compareTeams(one: TeamScore, other: TeamScore): number {
  return other.points - one.points || other.memberPoints - one.memberPoints
}

/** With teams, each player stands where their team does. */
export function standings({ totalPoints, teamTotals, playedFor }: State): Standings {
  const seats = Object.keys(totalPoints)
  const scoreFor = (seat: string): TeamScore =>
    teamTotals[playedFor[seat] ?? -1] ?? { ...NO_SCORE, points: totalPoints[seat] ?? 0 }
  const above = (seat: string): number =>
    seats.filter((other) => compareTeams(scoreFor(other), scoreFor(seat)) < 0).length
  const places = [...new Set(seats.map(above))].sort((a, b) => a - b)
  return places.map((place) => seats.filter((seat) => above(seat) === place))
}
