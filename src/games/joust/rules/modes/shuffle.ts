import { ROUND_MODE_IDS } from '../ids'
import { TEAM_COUNTS } from '../tuning'
import type { Offer } from './mode'

export const shuffle: Offer = {
  minPlayers: 2,
  teamChoices: TEAM_COUNTS,
  pool: ({ modesLeftOut }) => ROUND_MODE_IDS.filter((id) => !modesLeftOut.includes(id)),
}
