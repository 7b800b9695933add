import { outlived } from '../fighter'
import { holderOf, type Role } from './role'

const QUARRY = 'beast'
const BOUNTY_POINTS = 3

export const beastHunter: Role = {
  quarry: QUARRY,
  points(self, round) {
    const beast = holderOf(QUARRY, round.fighters)
    const death = round.deaths.find(({ seat }) => seat === beast)
    return death && outlived(round, self, death.at) ? BOUNTY_POINTS : 0
  },
}
