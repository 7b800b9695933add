import { during, withPower } from '../fighter'
import type { Role } from './role'

const TOUGHNESS = 2
const ARMOUR_MS = 5000

export const ironclad: Role = {
  needsHealth: true,
  toughness: (self, at) => (during(self.power, at) ? TOUGHNESS : 1),
  tap: (self, at) => (self.power === null ? withPower(self, at, ARMOUR_MS) : null),
}
