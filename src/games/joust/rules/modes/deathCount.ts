import { RESPAWN_DELAY_MS, TEAM_COUNTS } from '../tuning'
import type { Mode } from './mode'

export const deathCount: Mode = {
  minPlayers: 2,
  teamChoices: TEAM_COUNTS,
  usesDuration: true,
  respawnMs: RESPAWN_DELAY_MS,
  countsDeaths: true,
  merit: () => (fighter) => -fighter.deaths,
  teamMerit: (own, others) =>
    own.flatMap((merit) => others.filter((other) => other < merit)).length,
}
