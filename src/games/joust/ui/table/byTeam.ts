import { PART_IDS } from '../../rules/ids'
import type { Card } from '../../rules/shapes'

type Member = Pick<Card, 'team'> & Partial<Pick<Card, 'part'>>

const order = ({ team, part }: Member): number => team ?? (part ? PART_IDS.indexOf(part) : 0)

/** Keeps teams and sides together, and otherwise leaves the order alone. */
export function byTeam<Item extends Member>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => order(a) - order(b))
}
