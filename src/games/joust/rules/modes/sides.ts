// What the modes share in which sides outlast each other.
import { beatOf, outAt } from '../fighter'
import type { Fighter, Round } from '../state'
import type { Merit, Mode } from './mode'

export type SideOf = (fighter: Fighter) => string | number

export const teamOrSelf: SideOf = ({ team, seat }) => team ?? seat

/** The beat in which each side went out, with its last member. */
function exits(round: Round, sideOf: SideOf): Map<string | number, number> {
  const beats = new Map<string | number, number>()
  for (const fighter of round.fighters) {
    const side = sideOf(fighter)
    beats.set(side, Math.max(beats.get(side) ?? -Infinity, beatOf(round, outAt(fighter))))
  }
  return beats
}

export function oneSideLeft(round: Round, sideOf: SideOf): boolean {
  return [...exits(round, sideOf).values()].filter((beat) => beat === Infinity).length <= 1
}

export function byExit(round: Round, sideOf: SideOf): Merit {
  const beats = exits(round, sideOf)
  return (fighter) => beats.get(sideOf(fighter)) ?? Infinity
}

/** Each winner beats each loser, and no loser beats anyone. Whoever forfeits is a loser. */
export function winnersAre(wins: (fighter: Fighter) => boolean): Merit {
  return (fighter) => (!fighter.forfeit && wins(fighter) ? 1 : -Infinity)
}

/** All of a side win with it, alive or dead. Sides that go out last together share the win. */
export function lastSideWins(sideOf: SideOf): Pick<Mode, 'hasStandoff' | 'decided' | 'merit'> {
  return {
    hasStandoff: true,
    decided: (round) => oneSideLeft(round, sideOf),
    merit(round) {
      const exit = byExit(round, sideOf)
      const last = Math.max(...round.fighters.map(exit))
      return winnersAre((fighter) => exit(fighter) === last)
    },
  }
}

export function bestMember(merits: readonly number[]): number {
  return Math.max(...merits)
}
