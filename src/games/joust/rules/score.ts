import { rankByScore, type Standings } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import type { Mode } from './modes/mode'
import { roleOf } from './roles/list'
import type { Round, RoundScore, State } from './state'

export function scoreRound(round: Round, mode: Mode): RoundScore[] {
  const meritOf = mode.merit(round)
  const merits = round.fighters.map((fighter) => (fighter.gone ? -Infinity : meritOf(fighter)))
  return round.fighters.map((fighter, place) => {
    const { seat, role, deaths, gone } = fighter
    const beaten = merits.filter((merit) => merit < (merits[place] ?? -Infinity)).length
    const rolePoints = gone ? 0 : (roleOf(role).points?.(fighter, round) ?? 0)
    return { seat, role, deaths, rolePoints, points: beaten + rolePoints }
  })
}

export function addPoints(
  totalPoints: State['totalPoints'],
  scores: readonly RoundScore[],
): State['totalPoints'] {
  const totals = { ...totalPoints }
  for (const { seat, points } of scores) totals[seat] = (totals[seat] ?? 0) + points
  return totals
}

/** The score of each team that has played. */
export function teamPoints({ teams, totalPoints }: State): Map<number, number> {
  const sums = new Map<number, number>()
  for (const [seat, points] of Object.entries(totalPoints)) {
    const team = teams[seat]
    if (team !== undefined) sums.set(team, (sums.get(team) ?? 0) + points)
  }
  return sums
}

/** With teams, each player stands where their team does. */
export function standings(state: State): Standings {
  const sums = teamPoints(state)
  const scores: Record<SeatId, number> = {}
  for (const [seat, points] of Object.entries(state.totalPoints)) {
    scores[seat] = sums.get(state.teams[seat] ?? -1) ?? points
  }
  return rankByScore(scores)
}
