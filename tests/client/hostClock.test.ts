import { expect, test } from 'vitest'
import { HostClock } from '../../src/client/hostClock'

/** A clock that has measured the host as 1000 ms ahead, over a link with 10 ms each way. */
function measured() {
  const clock = new HostClock()
  clock.sample({ at: 1000, epoch: 0 }, 10)
  clock.sample({ at: 1020, epoch: 0, maxOffset: 1010 }, 30)
  return clock
}

test('one slow round trip does not move the estimate', () => {
  const clock = measured()
  clock.sample({ at: 2000, epoch: 0, maxOffset: 1400 }, 1700)
  expect(clock.hostTime(1700)).toBe(2700)
})

test("the first ping after this device's sleep puts the clock right", () => {
  const clock = measured()
  clock.sample({ at: 61_000, epoch: 0 }, 100)
  expect(clock.hostTime(100)).toBe(61_000)
})

test("the first ping after the host's sleep puts the clock right", () => {
  const clock = measured()
  clock.sample({ at: 1100, epoch: 1, maxOffset: 1010 }, 60_000)
  expect(clock.hostTime(60_000)).toBe(1100)
})

test('a ping that lay waiting through a freeze does not show that the link works', () => {
  expect(measured().sample({ at: 2000, epoch: 0 }, 60_000)).toBe(false)
})
