import { TEAM_COUNTS } from '../tuning'
import type { Mode } from './mode'
import { bestMember, byExit, oneSideLeft, teamOrSelf } from './sides'

export const classic: Mode = {
  minPlayers: 2,
  teamChoices: TEAM_COUNTS,
  hasStandoff: true,
  decided: (round) => oneSideLeft(round, teamOrSelf),
  merit: (round) => byExit(round, teamOrSelf),
  teamMerit: bestMember,
}
