import { expect, test } from 'vitest'
import { AwakeClock } from '../../src/host/awakeClock'

test.each([
  ['a slow beat counts', 2000, 2000, { now: 2000, slept: false }],
  ['a frozen page does not', 2001, 2001, { now: 0, slept: true }],
  ['nor does a sleep that stops the monotonic clock', 10, 60_000, { now: 0, slept: true }],
  ['setting the wall clock back changes nothing', 250, -300_000, { now: 250, slept: false }],
])('%s', (_, monotonicGap, wallGap, expected) => {
  let [monotonic, wall] = [5000, 1e12]
  const clock = new AwakeClock({ monotonic: () => monotonic, wall: () => wall })
  monotonic += monotonicGap
  wall += wallGap
  expect(clock.read()).toEqual(expected)
})
