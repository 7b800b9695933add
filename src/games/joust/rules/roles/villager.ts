import { outAt, outlived } from '../fighter'
import type { Role } from './role'

const LAST_STANDING_POINTS = 2

export const villager: Role = {
  points: (self, round) =>
    round.fighters.every((other) => other.seat === self.seat || outlived(round, self, outAt(other)))
      ? LAST_STANDING_POINTS
      : 0,
}
