import type { SeatId } from '../../../engine/player'
import { fewNames } from '../../kit/ui/names'
import type { JoustRefusal } from '../rules/actions'
import type { JoustView, Scoreboard } from '../rules/shapes'
import type { Sensitivity } from '../rules/tuning'

export const SENSITIVITY_NAMES: Readonly<Record<Sensitivity, string>> = {
  low: 'Low',
  medium: 'Medium',
  high: 'High',
  extreme: 'Extreme',
  'one-shot': 'One-shot',
}

export const REFUSALS: Readonly<Record<JoustRefusal, string>> = {
  'too-few-ready': 'Too few players are ready for this mode.',
  'too-few-for-mode': 'This mode needs more players. Add some, or choose another.',
  'one-team': 'A round needs players from at least two teams.',
  'not-playing': 'You are sitting out. Come back in from the menu to play.',
  'no-roles': 'No role in this deck can be dealt. Add another.',
  'no-base': 'This mode needs a base: a screen that lies about for players to tap.',
  'bases-full': 'There are three bases already.',
  'no-other-mode': 'No other ticked mode suits this many players.',
}

export const TIME_UP = 'Time up!'
export const STANDOFF = 'Stand-off! Everyone is losing health.'

/** Teams are suits, so that colour is not all that tells them apart. The selector keeps the signs from being emoji. */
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
