import type { SeatId } from '../../../../engine/player'
import { listNames } from '../../../../ui/format'
import type { Scoreboard } from '../../rules/viewTypes'
import { teamName } from '../words'

const MOST_NAMES = 3

/** Who won the match. A tie is shared. */
export function verdictOf(board: Scoreboard | null, nameOf: (seat: SeatId) => string): string {
  if (!board) return 'No round was played'
  const inTeams = board.teams.length > 0
  const sides = inTeams
    ? board.teams.map(({ team, points }) => ({ name: teamName(team), points }))
    : board.rows.map(({ seat, totalPoints }) => ({ name: nameOf(seat), points: totalPoints }))
  const winners = sides.filter(({ points }) => points === sides[0]?.points).map(({ name }) => name)
  if (winners.length === 1) return `${winners[0]} ${inTeams ? 'win' : 'wins'}!`
  if (winners.length === sides.length) return 'Everyone shares the win'
  return `${listNames(winners, MOST_NAMES)} share the win`
}
