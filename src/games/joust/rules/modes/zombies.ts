import * as v from 'valibot'
import { shuffled } from '../../../../engine/random'
import { Num, Seats, type Infer } from '../../../kit/rules/schemas'
import type { Fighter, Round } from '../state'
import { RESPAWN_DELAY_MS } from '../tuning'
import type { Mode } from './mode'
import { winnersAre } from './sides'

const TWO_ZOMBIES_FROM_PLAYERS = 6
const MS_FOR_EACH_PLAYER = 12_000
const LONGEST_MS = 150_000

const OutbreakSchema = v.object({ first: Seats, humans: Num })
export type Outbreak = Infer<typeof OutbreakSchema>

function isHuman({ own }: Round<Outbreak>, { seat, deaths, forfeit }: Fighter): boolean {
  return deaths === 0 && !forfeit && !own.first.includes(seat)
}

export const zombies: Mode<Outbreak, Outbreak> = {
  minPlayers: 4,
  lastsMs: (players) => Math.min(players * MS_FOR_EACH_PLAYER, LONGEST_MS),
  respawnMs: RESPAWN_DELAY_MS,
  start(round, { random }) {
    const seats = shuffled(random, round.fighters).map(({ seat }) => seat)
    const first = seats.splice(0, seats.length < TWO_ZOMBIES_FROM_PLAYERS ? 1 : 2)
    return { ...round, own: { first, humans: seats.length } }
  },
  fell(round) {
    const humans = round.fighters.filter((one) => isHuman(round, one)).length
    return humans === round.own.humans ? round : { ...round, own: { ...round.own, humans } }
  },
  decided: ({ own, fighters }) =>
    own.humans === 0 || fighters.filter(({ forfeit }) => !forfeit).length === own.humans,
  merit: (round) =>
    winnersAre((fighter) =>
      round.own.humans > 0 ? isHuman(round, fighter) : round.own.first.includes(fighter.seat),
    ),
  part: (round, fighter) => (isHuman(round, fighter) ? 'human' : 'zombie'),
  scene: { shape: OutbreakSchema, of: ({ own }) => own },
}
