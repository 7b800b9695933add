import { describe, expect, test } from 'vitest'
import { drawPhaseMs } from '../../../src/games/joust/rules/speedShift'
import { seededRandom } from '../../support/random'
import { arena, justRoles } from './arena'

test.each([
  [1.5, null, null],
  [1.75, null, null],
  [2, 14_200, null],
  [3, 3200, null],
  [4, 1900, 7300],
  [8, 900, 1100],
])('a steady %d m/s² kills after %s ms when slow, and %s ms when fast', (force, slow, fast) => {
  expect(arena({ phase: 'slow' }).kill('s1', force)).toBe(slow)
  expect(arena({ phase: 'fast' }).kill('s1', force)).toBe(fast)
})

test.each([
  ['low', 1.7],
  ['medium', 2.9],
  ['high', 4],
  ['extreme', 5.8],
] as const)(
  'at %s sensitivity, a reading 1 over the limit does %d damage',
  (sensitivity, damage) => {
    const game = arena({ sensitivity })
    game.run(100, { s1: 2.75 * 5 })
    expect(game.damage('s1')).toBeCloseTo(damage)
  },
)

test('in one-shot, the limit itself is safe and any excess kills', () => {
  const game = arena({ sensitivity: 'one-shot' })
  game.run(2000, { s1: 1.75 })
  expect(game.me('s1').health).toBe(100)
  game.run(100, { s1: 1.76 })
  expect(game.me('s1').health).toBe(0)
})

test('nothing heals', () => {
  const game = arena()
  game.run(1000, { s1: 3 })
  game.run(500)
  const damage = game.damage('s1')
  game.run(20_000)
  expect([damage > 0, game.damage('s1')]).toEqual([true, damage])
})

describe('a reading', () => {
  test.each([-0.01, 17.01, NaN, Infinity, '3', null, undefined])('of %s is refused', (force) => {
    const game = arena()
    game.run(100)
    const before = game.match.state
    expect(game.read('s1', force, game.match.now + 1)).toBe('bad-action')
    expect(game.match.state).toBe(before)
  })

  test.each([
    [-2001, 'stale'],
    [-2000, null],
    [250, null],
    [251, 'stale'],
  ])('dated %d ms from now gets the refusal %s', (offset, refusal) => {
    const game = arena()
    game.run(3000, { s1: null })
    expect(game.read('s1', 17, game.match.now + offset)).toBe(refusal)
    expect(game.damage('s1') > 0).toBe(refusal === null)
  })

  test('counts once', () => {
    const game = arena()
    game.run(100, { s1: 17 })
    expect(game.read('s1', 17)).toBe('stale')
  })

  test('from before the present life does no damage', () => {
    const game = arena()
    game.kill('s1')
    game.run(4500)
    game.run(500, { s1: null })
    game.read('s1', 17, game.match.now - 1)
    expect(game.me('s1').health).toBe(100)
    game.read('s1', 17)
    expect(game.me('s1').health).toBeLessThan(100)
  })

  test('dates the death that it causes, however late it comes', () => {
    const game = arena({ sensitivity: 'one-shot' })
    game.run(2000, { s1: null })
    game.read('s1', 17, game.startsAt + 500)
    expect(game.me('s1').respawnAt).toBe(game.startsAt + 5500)
    expect(game.match.cues[0].cue).toMatchObject({ respawnIn: 3500 })
  })

  test('leaves the other players’ records untouched', () => {
    const game = arena({ players: 3 })
    const [, second, third] = game.round().fighters
    game.read('s1', 17)
    expect(game.fighter('s2')).toBe(second)
    expect(game.fighter('s3')).toBe(third)
  })
})

describe('SpeedShift', () => {
  /** Whether a level of 3, between the two limits, hurts when dated so far from a change. */
  function hurts(toFast: boolean, offset: number, arrivesAfter: number) {
    const game = arena()
    const changeAt = game.startsAt + 5000
    game.setTempo({ fast: !toFast, changedAt: null, until: changeAt })
    game.runTo(4000)
    game.runTo(5000 + arrivesAfter, { s1: null })
    expect(game.read('s1', 15, changeAt + offset)).toBeNull()
    return game.damage('s1') > 0
  }

  test('going fast raises the limit at once, judged at the reading’s own time', () => {
    expect([hurts(true, -1, 1500), hurts(true, 0, 1500)]).toEqual([true, false])
    expect([hurts(true, -1, -100), hurts(true, 0, -100)]).toEqual([true, false])
  })

  test('going slow lowers the limit a second later', () => {
    expect([-1, 999, 1000].map((offset) => hurts(false, offset, 1500))).toEqual([
      false,
      false,
      true,
    ])
  })

  test.each(['death-count', 'classic', 'roles'] as const)(
    'in %s a round starts slow, and changes only on a 5 s mark',
    (gameMode) => {
      const game = arena({ gameMode, ...justRoles('angel'), phase: 'drawn' })
      const changes: number[] = []
      for (let fast = false; game.elapsed() < 80_000; game.run(100)) {
        if (game.play().fast !== fast) changes.push(game.elapsed())
        fast = game.play().fast
      }
      expect(changes.length).toBeGreaterThan(2)
      expect(changes.filter((at) => at === 0 || at % 5000 !== 0)).toEqual([])
    },
  )

  test.each([
    [false, 12.1],
    [true, 10.4],
  ])('over 10,000 phases with fast %s, one lasts about %d s', (fast, seconds) => {
    const random = seededRandom(7)
    const lengths = Array.from({ length: 10_000 }, () => drawPhaseMs(fast, random) / 1000)
    const mean = lengths.reduce((sum, length) => sum + length) / lengths.length
    // The mean of so many has a standard error of 0.05 to 0.06 s.
    expect(Math.abs(mean - seconds)).toBeLessThan(0.2)
  })
})

test('an easier seat has half as much again of each limit', () => {
  for (const [phase, limit] of [
    ['slow', 1.75],
    ['fast', 3.5],
  ] as const) {
    const game = arena({ phase })
    game.match.players = game.match.players.map((one) => ({ ...one, easier: one.id === 's1' }))
    game.run(1000, { s1: limit * 1.5, s2: limit * 1.1 })
    expect([game.damage('s1'), game.damage('s2') > 0]).toEqual([0, true])
    game.run(1000, { s1: limit * 1.6 })
    expect(game.damage('s1')).toBeGreaterThan(0)
  }
})
