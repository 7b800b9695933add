import { withPower } from '../fighter'
import type { Role } from './role'

const HEALS_AFTER_MS = 8000

/** It keeps the damage of its latest burst, which is all that heals. */
export const troll: Role = {
  needsHealth: true,
  struck: (self, { damage }, begins) => {
    return { ...self, power: null, kept: damage + (begins ? 0 : Number(self.kept)) }
  },
  burstEnded: (self, at) => withPower(self, at, HEALS_AFTER_MS),
  trial: {
    at: ({ power }) => power?.until ?? Infinity,
    judge({ life, ...self }) {
      if (life.is === 'dead') return { ...self, life, power: null }
      const accumulatedDamage = Math.max(0, life.accumulatedDamage - Number(self.kept))
      return { ...self, life: { ...life, accumulatedDamage }, power: null }
    },
  },
}
