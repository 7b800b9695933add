import type { Role } from './role'

const TOUGHNESS = 1.5

export const siblings: Role = {
  pair: { fromPlayers: 5 },
  needsHealth: true,
  marks: (self, others) => others.filter((one) => one.role === self.role && one.team === self.team),
  toughness: () => TOUGHNESS,
}
