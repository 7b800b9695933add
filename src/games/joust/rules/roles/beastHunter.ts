import { outlived } from '../fighter'
import type { Role } from './role'

const QUARRY = 'beast'
const BOUNTY_POINTS = 3

export const beastHunter: Role = {
  needs: QUARRY,
  marks: (_self, others) => others.filter(({ role }) => role === QUARRY),
  points(self, round) {
    const death = round.deaths.find(({ seat }) => seat === self.mark)
    return death && outlived(round, self, death.at) ? BOUNTY_POINTS : 0
  },
}
