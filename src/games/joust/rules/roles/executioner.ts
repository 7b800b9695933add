import { outlived } from '../fighter'
import type { Fighter } from '../state'
import type { Role } from './role'

const TARGET_POINTS = 2

/** It keeps the times at which its targets died. */
function executions({ kept }: Fighter): readonly number[] {
  return Array.isArray(kept) ? kept : []
}

export const executioner: Role = {
  marks: (self, others) => others.filter(({ team }) => team === null || team !== self.team),
  markDied: (self, { at }) => ({ ...self, kept: [...executions(self), at] }),
  points: (self, round) =>
    executions(self).filter((at) => outlived(round, self, at)).length * TARGET_POINTS,
}
