import { fighterAt, outlastedBy } from '../fighter'
import { membersOf } from '../teams'
import type { Role } from './role'

const GUARD_POINTS = 4
const LAST_THREE_FROM_PLAYERS = 6

export const bodyguard: Role = {
  marks(self, others) {
    const friends = membersOf(others, self.team)
    return friends.length > 0 ? friends : others
  },
  points(self, round) {
    const ward = fighterAt(round, self.mark)
    const places = round.fighters.length < LAST_THREE_FROM_PLAYERS ? 2 : 3
    // Or a Bodyguard could lift their ward a place by locking their phone.
    if (self.forfeit) return 0
    return ward && !ward.gone && outlastedBy(round, ward) < places ? GUARD_POINTS : 0
  },
}
