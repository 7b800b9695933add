import * as v from 'valibot'
import { pick } from '../../../../engine/random'
import { MaybeNum, Num, Seat, type Infer } from '../../../kit/rules/schemas'
import { beatOf, putOut, withEach } from '../fighter'
import { membersOf, teamsIn } from '../teams'
import type { Mode } from './mode'
import { bestMember } from './sides'

const KingsSchema = v.array(v.object({ team: Num, seat: Seat, fellAt: MaybeNum }))
export type Kings = Infer<typeof KingsSchema>

export const king: Mode<Kings, Kings> = {
  minPlayers: 4,
  teamChoices: [2, 3, 4],
  hasStandoff: true,
  start(round, { random }) {
    const own = teamsIn(round.fighters).map((team) => {
      return { team, seat: pick(random, membersOf(round.fighters, team)).seat, fellAt: null }
    })
    return { ...round, own }
  },
  // A crown never passes on, or a king who was nearly dead could help the team by leaving.
  fell(round, { seat, team }, at) {
    if (!round.own.some((one) => one.seat === seat && one.fellAt === null)) return round
    const own = round.own.map((one) => (one.seat === seat ? { ...one, fellAt: at } : one))
    const subjects = membersOf(round.fighters, team).map((one) => one.seat)
    return withEach({ ...round, own }, subjects, (one) => putOut(one, at))
  },
  decided: ({ own }) => own.filter(({ fellAt }) => fellAt === null).length <= 1,
  merit: (round) => (fighter) =>
    beatOf(round, round.own.find(({ team }) => team === fighter.team)?.fellAt ?? Infinity),
  teamMerit: bestMember,
  part: ({ own }, { seat }) => (own.some((one) => one.seat === seat) ? 'king' : null),
  scene: { shape: KingsSchema, of: ({ own }) => own },
}
