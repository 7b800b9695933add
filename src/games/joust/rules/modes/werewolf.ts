import * as v from 'valibot'
import { shuffled } from '../../../../engine/random'
import { Seats, type Infer } from '../../../kit/rules/schemas'
import type { Mode } from './mode'
import { lastSideWins } from './sides'

const WOLF_SHARE = 7 / 16
const HOWL_AFTER_MS = 35_000

/** `wolves` is null until the howl. */
const HowlSchema = v.object({ wolves: v.nullable(Seats) })
export type Howl = Infer<typeof HowlSchema>

export const werewolf: Mode<Howl, Howl> = {
  ...lastSideWins(({ covert }) => Number(covert)),
  minPlayers: 3,
  sides: {
    covert: 'wolf',
    rest: 'human',
    limitFactor: 1.25,
    deal: (players, random) =>
      shuffled(random, players)
        .slice(0, Math.floor(players.length * WOLF_SHARE))
        .map(({ seat }) => seat),
  },
  start: (round) => ({ ...round, own: { wolves: null } }),
  due: ({ own, startsAt }) => (own.wolves ? Infinity : startsAt + HOWL_AFTER_MS),
  tick(round) {
    const wolves = round.fighters.filter(({ covert }) => covert).map(({ seat }) => seat)
    return { ...round, own: { wolves } }
  },
  part: ({ own: { wolves } }, { seat }) => wolves && (wolves.includes(seat) ? 'wolf' : 'human'),
  scene: { shape: HowlSchema, of: ({ own }) => own },
}
