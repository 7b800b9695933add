import { outlived } from '../fighter'
import type { Role } from './role'

const WITHIN_MS = 5000
const CARRION_POINTS = 2

export const vulture: Role = {
  points(self, round) {
    const times = round.deaths.map(({ at }) => at).sort((one, other) => one - other)
    const close = times.filter((at, index) => at - (times[index - 1] ?? -Infinity) <= WITHIN_MS)
    return close.filter((at) => outlived(round, self, at)).length * CARRION_POINTS
  },
}
