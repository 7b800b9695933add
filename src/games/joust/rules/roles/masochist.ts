import { aliveUntil } from '../fighter'
import { FULL_HEALTH } from '../tuning'
import type { Role } from './role'

const POINT_EVERY_MS = 15_000

/** It keeps the time at which it fell under half health. */
export const masochist: Role = {
  needsHealth: true,
  wounded(self, at) {
    const isLow = self.life.is === 'alive' && self.life.accumulatedDamage > FULL_HEALTH / 2
    return isLow && self.kept === null ? { ...self, kept: at } : self
  },
  points(self, round) {
    const lowMs = typeof self.kept === 'number' ? aliveUntil(round, self) - self.kept : 0
    return Math.max(0, Math.floor(lowMs / POINT_EVERY_MS))
  },
}
