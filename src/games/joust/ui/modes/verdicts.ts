import { t } from '../../../../language/t'
import { fewNames } from '../../../kit/ui/names'
import { teamName } from '../words'
import type { NameOf, Played } from './look'

/** A team's number, or a side that is no team. */
type Winner = number | 'humans' | 'wolves' | 'zombies' | 'traitors'

/** Names the sides of those who scored most. */
export function sidesWin(results: readonly Played[], sideOf: (one: Played) => Winner): string {
  const winners = new Set(results.filter(({ points }) => points > 0).map(sideOf))
  const [side] = winners
  if (side === undefined || winners.size > 1) return t('joust-round-tie')
  return typeof side === 'number'
    ? t('joust-round-team', { team: teamName(side) })
    : t('joust-round-side', { side })
}

export function teamOf({ team }: Played): number {
  return team ?? 0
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
  if (most === 0) return t('joust-round-tie')
  return t('joust-round-players', { names: fewNames(names), count: names.length })
}
