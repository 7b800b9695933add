import { expect, test } from 'vitest'
import { createForceReader } from '../../../src/device/motionForce'
import type { Reading } from '../../../src/games/joust/rules/actions'
import { createSampler } from '../../../src/games/joust/ui/phone/readings'
import { createShakeDetector } from '../../../src/games/joust/ui/phone/shake'
import { arena } from './arena'

function readingsOf(samples: [force: number, at: number][]) {
  const readings: Reading[] = []
  const sample = createSampler((reading) => readings.push(reading))
  for (const [force, at] of samples) sample(force, at)
  return readings.map(({ at, force }) => [at, force])
}

/** Feeds a sideways motion through the phone's code into a round. */
function feel(motion: (seconds: number) => number, hz: number, ms: number, gyroscope = true) {
  const game = arena()
  const readForce = createForceReader()
  const sample = createSampler(({ at, force }) => {
    game.run(at - game.match.now, { s1: null })
    game.read('s1', force, at)
  })
  for (let timeStamp = 0; timeStamp < ms; timeStamp += 1000 / hz) {
    const x = motion(timeStamp / 1000)
    const force = readForce({
      timeStamp,
      acceleration: gyroscope ? { x, y: 0, z: 0 } : null,
      accelerationIncludingGravity: { x, y: 6.9, z: -6.9 },
    })
    sample(force!, game.startsAt + timeStamp)
  }
  return game
}

const wave = (size: number, hz: number) => (t: number) => size * Math.sin(2 * Math.PI * hz * t)

test('a reading is the mean of its 100 ms, capped at 17 after averaging', () => {
  const forces = [1, 2, 30, 0, 30, 30, 0]
  expect(readingsOf(forces.map((force, index) => [force, index * 50]))).toEqual([
    [100, 1.5],
    [200, 15],
    [300, 17],
  ])
})

test('a short gap between samples is bridged, and a long one gives nothing', () => {
  const times = [50, 350, 5000, 5100]
  expect(readingsOf(times.map((at, index) => [index + 1, at]))).toEqual([
    [100, 1],
    [200, 2],
    [300, 2],
    [5100, 3],
  ])
})

test('a clock that is corrected repeats no reading, and one that is set far back goes on at once', () => {
  const stamps = (times: number[]) => readingsOf(times.map((at) => [1, at])).map(([at]) => at)
  expect(stamps([5000, 5100, 5050, 5100, 5200])).toEqual([5100, 5200])
  expect(stamps([5000, 5100, 3000, 3100])).toEqual([5100, 3100])
})

test.each([
  ['a sway', wave(4, 1.3)],
  ['a tremble', wave(4.2, 4.1)],
  ['two jolts', (t: number) => 9 * Math.exp(-(((t % 1.5) - 0.6) ** 2) / 0.02)],
])('%s does the same damage at 30, 60 and 100 Hz, within 5%', (_name, motion) => {
  const damages = [30, 60, 100].map((hz) => feel(motion, hz, 3050).damage('s1'))
  expect(Math.min(...damages)).toBeGreaterThan(20)
  expect(Math.max(...damages)).toBeLessThan(Math.min(99, Math.min(...damages) * 1.05))
})

test('with no gyroscope, standing never hurts and jogging kills within 2 s', () => {
  expect(feel(wave(0.4, 0.8), 50, 20_000, false).damage('s1')).toBe(0)
  expect(feel(wave(12, 2.7), 50, 2000, false).me('s1').deathCount).toBe(1)
})

test('half a second of shaking means ready, but not a bump, nor the tail of the last round', () => {
  const shakes = (...runs: [force: number, count: number][]) => {
    const isShake = createShakeDetector()
    const forces = runs.flatMap(([force, count]) => Array<number>(count).fill(force))
    return forces.filter((force) => isShake({ at: 0, force })).length
  }
  expect(shakes([0, 30], [9, 5])).toBe(1)
  expect(shakes([0, 30], [9, 4], [0, 1], [9, 4])).toBe(0)
  expect(shakes([0, 1], [9, 15], [0, 30])).toBe(0)
  expect(shakes([9, 60])).toBe(0)
})
