/** A seat's centre, in per cent of the ring's width and height. */
export interface Spot {
  readonly x: number
  readonly y: number
}

/** How many seats would fit along one side. */
export function seatsAcross(players: number): number {
  return Math.max(4, Math.ceil(players / 4) + 1)
}

/** Clockwise round the edge of a table, so that no two seats overlap and the middle stays free. */
export function seating(players: number): Spot[] {
  const across = seatsAcross(players)
  const [step, edge] = [100 / across, 50 / across]
  const line = (seats: number, gap = step): number[] =>
    Array.from({ length: seats }, (_, index) => 50 + (index - (seats - 1) / 2) * gap)
  const row = (seats: number): number[] => line(seats, seats === 2 ? 40 : step)
  const side = line(players < 4 ? 0 : players < 9 ? 1 : across - 2)
  const ends = players - 2 * side.length
  const top = Math.floor(ends / 2)
  return [
    ...row(top).map((x) => ({ x, y: edge })),
    ...side.map((y) => ({ x: 100 - edge, y })),
    ...row(ends - top).map((x) => ({ x: 100 - x, y: 100 - edge })),
    ...side.map((y) => ({ x: edge, y: 100 - y })),
  ]
}
