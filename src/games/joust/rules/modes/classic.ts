import { beatOf, outAt } from '../fighter'
import type { Fighter, Round } from '../state'
import { STANDOFF_AFTER_MS } from '../tuning'
import type { Mode } from './mode'

type Side = string | number

function sideOf(fighter: Fighter): Side {
  return fighter.team ?? fighter.seat
}

/** When each player, or each team with its last member, went out. */
function exits(round: Round): Map<Side, number> {
  const times = new Map<Side, number>()
  for (const fighter of round.fighters) {
    const side = sideOf(fighter)
    times.set(side, Math.max(times.get(side) ?? -Infinity, outAt(fighter)))
  }
  return times
}

export const classic: Mode = {
  timed: false,
  respawns: false,
  dealsRoles: false,
  standoffAfterMs: STANDOFF_AFTER_MS,
  decided: (round) => [...exits(round).values()].filter((at) => at === Infinity).length <= 1,
  merit(round) {
    const times = exits(round)
    return (fighter) => beatOf(round, times.get(sideOf(fighter)) ?? Infinity)
  },
  teamMerit: (own) => Math.max(...own),
}
