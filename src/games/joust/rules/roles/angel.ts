import { during, withPower } from '../fighter'
import { FULL_HEALTH } from '../tuning'
import type { Role } from './role'

const HEALTH_LEFT = 10
const SHIELD_MS = 3000

export const angel: Role = {
  shielded: (self, at) => during(self.power, at),
  survive(self, at) {
    if (self.power !== null || self.life.is !== 'alive') return null
    const life = { ...self.life, accumulatedDamage: FULL_HEALTH - HEALTH_LEFT }
    return withPower({ ...self, life }, at, SHIELD_MS)
  },
}
