import type { SeatId } from '../../../engine/player'
import { fewNames } from '../../kit/ui/names'
import type { JoustRefusal } from '../rules/actions'
import type { ModeId } from '../rules/ids'
import type { JoustView, Scoreboard } from '../rules/shapes'
import type { Sensitivity } from '../rules/tuning'

export const MODE_WORDS: Readonly<Record<ModeId, { name: string; goal: string }>> = {
  'death-count': {
    name: 'Death Count',
    goal: 'You respawn after each death. The fewest deaths win.',
  },
  classic: { name: 'Classic', goal: 'One life each. The last one standing wins.' },
  roles: { name: 'Roles', goal: 'One life, one secret power. Be the last one standing.' },
}

export const SENSITIVITY_NAMES: Readonly<Record<Sensitivity, string>> = {
  low: 'Low',
  medium: 'Medium',
  high: 'High',
  extreme: 'Extreme',
  'one-shot': 'One-shot',
}

export const REFUSALS: Readonly<Record<JoustRefusal, string>> = {
  'too-few-ready': 'At least two players must be ready.',
  'one-team': 'A round needs players from at least two teams.',
  'not-playing': 'You are sitting out. Come back in from the menu to play.',
  'no-roles': 'No role in this deck can be dealt. Add another.',
}

export const TIME_UP = 'Time up!'
export const STANDOFF = 'Stand-off! Everyone is losing health.'

/** Teams are suits, so that they need no colour. The selector keeps the signs from being emoji. */
const TEAMS = [
  { name: 'Hearts', sign: '♥\ufe0e' },
  { name: 'Spades', sign: '♠\ufe0e' },
  { name: 'Diamonds', sign: '♦\ufe0e' },
  { name: 'Clubs', sign: '♣\ufe0e' },
]

export function teamName(team: number): string {
  return TEAMS[team]?.name ?? ''
}

function teamSign(team: number): string {
  return TEAMS[team]?.sign ?? ''
}

export function teamLabel(team: number): string {
  return `${teamSign(team)} ${teamName(team)}`
}

export function roundLabel({ round, roundCount }: JoustView): string {
  return `Round ${round} of ${roundCount}`
}

/** Who won the match. A tie is shared. */
export function verdictOf(board: Scoreboard | null, nameOf: (seat: SeatId) => string): string {
  if (!board) return 'No round was played'
  const inTeams = board.teams.length > 0
  const sides = inTeams
    ? board.teams.map(({ team, points, memberPoints }) => ({
        name: teamName(team),
        score: `${points} ${memberPoints}`,
      }))
    : board.rows.map(({ seat, totalPoints }) => ({ name: nameOf(seat), score: `${totalPoints}` }))
  const winners = sides.filter(({ score }) => score === sides[0]?.score).map(({ name }) => name)
  if (winners.length === 1) return `${winners[0]} ${inTeams ? 'win' : 'wins'}!`
  if (winners.length === sides.length) return 'Everyone shares the win'
  return `${fewNames(winners)} share the win`
}
