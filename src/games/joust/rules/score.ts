import { addFeats, feat, type Figure } from '../../../engine/feats'
import { addScores, type Scores, type Standings } from '../../../engine/game'
import { MODES, teamsLast } from './modes/list'
import type { Merit } from './modes/mode'
import { roleOf } from './roles/list'
import { sideOf } from './secretSides'
import type { Settings } from './settings'
import type { Round, RoundScore, State, TeamScore } from './state'
import { membersOf, teamsIn } from './teams'

const NO_SCORE: TeamScore = { points: 0, memberPoints: 0 }

/** A player who is gone ranks last. */
function meritIn(round: Round): Merit {
  const meritOf = MODES[round.mode].merit(round)
  return (fighter) => (fighter.gone ? -Infinity : meritOf(fighter))
}

export function scoresOf(round: Round): RoundScore[] {
  const [mode, merit] = [MODES[round.mode], meritIn(round)]
  return round.fighters.map((fighter) => {
    const { seat, team, role, deaths, gone, covert } = fighter
    const isAlone = team === null || !mode.teamMerit
    const opponents = round.fighters.filter((other) => isAlone || other.team !== team)
    const beaten = opponents.filter((other) => merit(other) < merit(fighter)).length
    const rolePoints = gone ? 0 : (roleOf(role).points?.(fighter, round) ?? 0)
    const part = sideOf(round.mode, covert) ?? mode.part?.(round, fighter) ?? null
    const tally = mode.tally?.(round, fighter) ?? null
    return { seat, team, role, part, tally, deaths, rolePoints, points: beaten + rolePoints }
  })
}

function teamsScored(
  state: State,
  round: Round,
  scores: readonly RoundScore[],
): Pick<State, 'playedFor' | 'teamTotals'> {
  const [teams, merit] = [teamsIn(round.fighters), meritIn(round)]
  const merits = (team: number): number[] => membersOf(round.fighters, team).map(merit)
  const against = (team: number, other: number): number =>
    MODES[round.mode].teamMerit?.(merits(team), merits(other)) ?? 0
  const [teamTotals, playedFor] = [{ ...state.teamTotals }, { ...state.playedFor }]
  for (const team of teams) {
    const { points, memberPoints } = teamTotals[team] ?? NO_SCORE
    const beaten = teams.filter((other) => against(team, other) > against(other, team))
    const members = membersOf(scores, team)
    const won = members.reduce((sum, one) => sum + one.points, 0)
    teamTotals[team] = { points: points + beaten.length, memberPoints: memberPoints + won }
    for (const { seat } of members) playedFor[seat] = team
  }
  return { teamTotals, playedFor }
}

export function withRoundScored(state: State, round: Round, settings: Settings): State {
  const scores = scoresOf(round)
  const column = (name: 'points' | 'deaths'): Scores =>
    Object.fromEntries(scores.map((score) => [score.seat, score[name]]))
  const stayed = round.fighters.filter(({ gone }) => !gone)
  return {
    ...state,
    ...(teamsLast(settings) && teamsScored(state, round, scores)),
    totalPoints: addScores([state.totalPoints, column('points')]),
    totalDeaths: addScores([state.totalDeaths, column('deaths')]),
    feats: addFeats(
      state.feats,
      feat(
        'steady',
        stayed.map(({ seat, deaths }) => [seat, deaths]),
      ),
    ),
    last: { number: state.number, mode: round.mode, scores },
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
