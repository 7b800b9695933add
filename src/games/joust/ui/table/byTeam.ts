import type { Card } from '../../rules/shapes'
import { sideOf } from '../sides'

type Member = Pick<Card, 'team'> & Partial<Pick<Card, 'part'>>

/** Keeps teams and sides together, and otherwise leaves the order alone. */
export function byTeam<Item extends Member>(items: readonly Item[]): Item[] {
  const order = ({ team, part = null }: Member): string =>
    `${team ?? sideOf({ team, part })?.label}`
  return [...items].sort((a, b) => (order(a) < order(b) ? -1 : Number(order(a) > order(b))))
}
