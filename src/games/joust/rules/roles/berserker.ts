import { during, withPower } from '../fighter'
import type { Role } from './role'

const TOUGHNESS = 3
const RAGE_MS = 3000

export const berserker: Role = {
  needsHealth: true,
  toughness: (self, at) => (during(self.power, at) ? TOUGHNESS : 1),
  burstEnded: (self, at) => (during(self.power, at) ? self : withPower(self, at, RAGE_MS)),
}
