/** A seat's centre, in per cent of the ring's width and height. */
export interface Spot {
  readonly x: number
  readonly y: number
}

const EDGE_PERCENT = 12.5
const SIDE_SPOTS = [[], [50], [37.5, 62.5]] as const

function row(seats: number): number[] {
  const gap = seats === 2 ? 40 : 25
  return Array.from({ length: seats }, (_, index) => 50 + (index - (seats - 1) / 2) * gap)
}

/** Clockwise round the edge of a table, so that no two seats overlap and the middle stays free. */
export function seating(players: number): Spot[] {
  const side = SIDE_SPOTS[players < 4 ? 0 : players < 9 ? 1 : 2]
  const ends = players - 2 * side.length
  const top = Math.floor(ends / 2)
  return [
    ...row(top).map((x) => ({ x, y: EDGE_PERCENT })),
    ...side.map((y) => ({ x: 100 - EDGE_PERCENT, y })),
    ...row(ends - top).map((x) => ({ x: 100 - x, y: 100 - EDGE_PERCENT })),
    ...side.map((y) => ({ x: EDGE_PERCENT, y: 100 - y })),
  ]
}
