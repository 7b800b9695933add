import { pick } from '../../../../engine/random'
import { membersOf, teamsIn } from '../teams'
import type { Mode } from './mode'
import { lastSideWins, teamOrSelf } from './sides'

const THREE_TEAMS_FROM_PLAYERS = 9

export const traitors: Mode = {
  ...lastSideWins((fighter) => (fighter.covert ? 'traitors' : teamOrSelf(fighter))),
  minPlayers: 6,
  drawsTeams: (players) => (players < THREE_TEAMS_FROM_PLAYERS ? 2 : 3),
  sides: {
    covert: 'traitor',
    rest: 'loyal',
    knowEachOther: true,
    deal: (players, random) =>
      teamsIn(players).map((team) => pick(random, membersOf(players, team)).seat),
  },
}
