import { expect, test } from 'vitest'
import { seating } from '../../../src/games/spyfall/ui/table/seating'

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('%i seats on the ring do not overlap', (players) => {
  const spots = seating(players)
  expect(spots).toHaveLength(players)
  for (const [index, a] of spots.entries()) {
    for (const b of spots.slice(index + 1)) {
      expect(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))).toBeGreaterThanOrEqual(25)
    }
  }
})
