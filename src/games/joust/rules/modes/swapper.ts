import * as v from 'valibot'
import type { SeatId } from '../../../../engine/player'
import { Num } from '../../../kit/rules/schemas'
import { afterBeat, beatOf, withFighter } from '../fighter'
import type { Round } from '../state'
import { membersOf } from '../teams'
import type { Mode } from './mode'
import { winnersAre } from './sides'

const TEAMS = [0, 1]

/** Who crossed in the latest beat in which anyone did. */
interface Crossing {
  readonly beat: number
  readonly seats: readonly SeatId[]
}

/** The size of each team. */
export type Sizes = readonly number[]

function sizesIn({ fighters }: Round): Sizes {
  return TEAMS.map((team) => membersOf(fighters, team).filter(({ forfeit }) => !forfeit).length)
}

export const swapper: Mode<Crossing | null, Sizes> = {
  minPlayers: 3,
  drawsTeams: () => TEAMS.length,
  lastsMs: () => 180_000,
  respawnMs: 3000,
  start: (round) => ({ ...round, own: null }),
  respawned(round, fighter, { now }) {
    const beat = beatOf(round, now)
    const seats = [...(round.own?.beat === beat ? round.own.seats : []), fighter.seat]
    const team = fighter.team === 0 ? 1 : 0
    return withFighter({ ...round, own: { beat, seats } }, { ...fighter, team })
  },
  // Those who cross in one beat cross together, so a team is not empty while one is on the way.
  decided: (round, at) =>
    sizesIn(round).includes(0) &&
    round.fighters.every(
      ({ life }) => life.is === 'alive' || (life.respawnAt ?? Infinity) >= afterBeat(round, at),
    ),
  merit(round) {
    const { own, endsAt } = round
    const sizes = sizesIn(round)
    const endedIt = sizes.includes(0) && own?.beat === beatOf(round, endsAt ?? 0) ? own.seats : []
    return winnersAre(
      ({ seat, team }) => sizes[team ?? -1] === Math.max(...sizes) && !endedIt.includes(seat),
    )
  },
  scene: { shape: v.array(Num), of: sizesIn },
}
