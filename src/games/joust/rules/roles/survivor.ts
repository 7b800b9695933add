import { aliveUntil } from '../fighter'
import type { Role } from './role'

const POINT_EVERY_MS = 30_000

export const survivor: Role = {
  points: (self, round) =>
    Math.max(0, Math.floor((aliveUntil(round, self) - round.startsAt) / POINT_EVERY_MS)),
}
