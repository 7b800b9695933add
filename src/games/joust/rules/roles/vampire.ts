import { during, outlived, withPower } from '../fighter'
import type { Death, Fighter, Round } from '../state'
import { SETTLE_MS } from '../tuning'
import type { Role } from './role'

const BLOODLUST_EVERY_MS = 30_000
const BLOODLUST_MS = 5000
const FEAST_POINTS = 3

function prey(self: Fighter, round: Round): Death[] {
  return round.deaths.filter(({ seat, at }) => seat !== self.seat && outlived(round, self, at))
}

export const vampire: Role = {
  begin: (self, startsAt) => withPower(self, startsAt + BLOODLUST_EVERY_MS, BLOODLUST_MS),
  trial: {
    // The verdict waits for a death that happened in time but is still on its way.
    at: ({ power }) => (power?.until ?? Infinity) + SETTLE_MS,
    passed: (self, round) => prey(self, round).some(({ at }) => during(self.power, at)),
    judge(self, passed) {
      if (self.power === null) return self
      if (!passed) return { diesAt: self.power.until }
      return withPower(self, self.power.from + BLOODLUST_EVERY_MS, BLOODLUST_MS)
    },
  },
  points(self, round) {
    const feasts = prey(self, round)
      .map(({ at }) => at - round.startsAt)
      .filter((ms) => ms >= BLOODLUST_EVERY_MS && ms % BLOODLUST_EVERY_MS < BLOODLUST_MS)
      .map((ms) => Math.floor(ms / BLOODLUST_EVERY_MS))
    return new Set(feasts).size * FEAST_POINTS
  },
}
