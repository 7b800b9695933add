import { fewNames } from '../../../kit/ui/names'
import { teamName } from '../words'
import type { NameOf, Played } from './look'

const TIE = 'The round is a tie'

/** Names the sides of those who scored most. A side's name is a plural. */
export function sidesWin(results: readonly Played[], sideOf: (one: Played) => string): string {
  const winners = new Set(results.filter(({ points }) => points > 0).map(sideOf))
  const [side] = winners
  return winners.size === 1 ? `${side} win the round` : TIE
}

export function teamOf({ team }: Played): string {
  return teamName(team ?? 0)
}

/** For teams of which only the best did better than all others. */
export function teamWins(results: readonly Played[]): string {
  const beatAll = ({ team, points }: Played): boolean =>
    points === results.filter((other) => other.team !== team).length
  return sidesWin(results.filter(beatAll), teamOf)
}

export function playersWin(results: readonly Played[], nameOf: NameOf): string {
  const most = Math.max(...results.map(({ points }) => points))
  const names = results.filter(({ points }) => points === most).map(({ seat }) => nameOf(seat))
  if (most === 0) return TIE
  return `${fewNames(names)} ${names.length > 1 ? 'win' : 'wins'} the round`
}
