import type { SeatId } from '../../../engine/player'
import { hasMessage, isolate, t } from '../../../language/t'
import { fewNames } from '../../kit/ui/names'
import type { ModeId } from '../rules/ids'
import { POINTS_TO_WIN } from '../rules/modes/domination'
import type { JoustView, Scoreboard } from '../rules/shapes'

export function refusal(code: string): string | undefined {
  const id = `joust-refusal-${code}`
  return hasMessage(id) ? t(id) : undefined
}

export function modeName(id: ModeId): string {
  return t(`joust-mode-${id}`)
}

/** Two sentences, which are shown and read out before a round. */
export function modeBrief(id: ModeId): string {
  return t(`joust-brief-${id}`, { points: POINTS_TO_WIN })
}

/** Teams are suits, so that colour is not all that tells them apart. The selector keeps the signs from being emoji. */
export const TEAMS = [
  { suit: 'hearts', sign: '♥\ufe0e' },
  { suit: 'spades', sign: '♠\ufe0e' },
  { suit: 'diamonds', sign: '♦\ufe0e' },
  { suit: 'clubs', sign: '♣\ufe0e' },
] as const

export function teamName(team: number): string {
  const suit = TEAMS[team]?.suit
  return suit ? t(`joust-team-${suit}`) : ''
}

export function teamLabel(team: number): string {
  return `${TEAMS[team]?.sign ?? ''} ${teamName(team)}`
}

/** "Hearts 3". */
export function teamFigure(team: number, figure: number): string {
  return isolate(`${teamName(team)} ${figure}`)
}

export function roundLabel({ round, roundCount }: JoustView): string {
  return t('joust-round-of', { round, total: roundCount })
}

/** Who won the match. A tie is shared. */
export function verdictOf(board: Scoreboard | null, nameOf: (seat: SeatId) => string): string {
  if (!board) return t('joust-match-none')
  const inTeams = board.teams.length > 0
  const sides = inTeams
    ? board.teams.map(({ team, points, memberPoints }) => ({
        name: teamName(team),
        score: `${points} ${memberPoints}`,
      }))
    : board.rows.map(({ seat, totalPoints }) => ({ name: nameOf(seat), score: `${totalPoints}` }))
  const winners = sides.filter(({ score }) => score === sides[0]?.score).map(({ name }) => name)
  const [name = ''] = winners
  if (winners.length === 1)
    return inTeams ? t('joust-match-team', { team: name }) : t('joust-match-player', { name })
  if (winners.length === sides.length) return t('joust-match-all')
  return t('joust-match-shared', { names: fewNames(winners), count: winners.length })
}
