import type { SeatId } from '../../../engine/player'

export type Lineup = Readonly<Record<SeatId, number>>

export interface Member {
  readonly seat: SeatId
  readonly team: number | null
}

/** Keeps those who are placed already, and puts each other seat in the smallest team. */
export function dealTeams(seats: readonly SeatId[], count: number, placed: Lineup): Lineup {
  if (count === 0) return {}
  const lineup: Record<SeatId, number> = {}
  for (const seat of seats) {
    const team = placed[seat]
    if (team !== undefined && team < count) lineup[seat] = team
  }
  const sizes = teamSizes(lineup, count)
  for (const seat of seats.filter((each) => lineup[each] === undefined)) {
    const fewest = Math.min(...sizes)
    const team = sizes.indexOf(fewest)
    lineup[seat] = team
    sizes[team] = fewest + 1
  }
  return lineup
}

export function teamSizes(lineup: Lineup, count: number): number[] {
  const teams = Object.values(lineup)
  return Array.from({ length: count }, (_, team) => teams.filter((each) => each === team).length)
}

/** The teams that have a member, in order. */
export function teamsIn(members: readonly Member[]): number[] {
  return [...new Set(members.flatMap(({ team }) => team ?? []))].sort()
}

export function membersOf<One extends Member>(members: readonly One[], team: number | null): One[] {
  return members.filter((one) => one.team === team)
}

export function allInOneTeam(seats: readonly SeatId[], lineup: Lineup): boolean {
  const teams = new Set(seats.map((seat) => lineup[seat]))
  return teams.size === 1 && !teams.has(undefined)
}

/** Moves as few of `movable` as it can, the last first, until no team is two larger than another. */
export function evenOut(lineup: Lineup, count: number, movable: readonly SeatId[]): Lineup {
  const sizes = teamSizes(lineup, count)
  const [most, fewest] = [Math.max(...sizes), Math.min(...sizes)]
  const mover = movable.filter((seat) => sizes[lineup[seat] ?? -1] === most).at(-1)
  if (most - fewest < 2 || mover === undefined) return lineup
  return evenOut({ ...lineup, [mover]: sizes.indexOf(fewest) }, count, movable)
}
