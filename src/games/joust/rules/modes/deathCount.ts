import type { Mode } from './mode'

export const deathCount: Mode = {
  timed: true,
  respawns: true,
  dealsRoles: false,
  standoffAfterMs: null,
  decided: () => false,
  merit: () => (fighter) => -fighter.deaths,
  teamMerit: (own, others) =>
    own.flatMap((merit) => others.filter((other) => other < merit)).length,
}
