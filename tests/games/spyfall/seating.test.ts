import { expect, test } from 'vitest'
import { seating, seatsAcross } from '../../../src/games/spyfall/ui/table/seating'

test.each(Array.from({ length: 18 }, (_, at) => at + 3))(
  '%i seats on the ring do not overlap',
  (players) => {
    const spots = seating(players)
    const side = 100 / seatsAcross(players)
    expect(spots).toHaveLength(players)
    expect(Math.min(...spots.flatMap(({ x, y }) => [x, y, 100 - x, 100 - y]))).toBeCloseTo(side / 2)
    for (const [index, a] of spots.entries()) {
      for (const b of spots.slice(index + 1)) {
        expect(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))).toBeGreaterThanOrEqual(
          side - 1e-9,
        )
      }
    }
  },
)
