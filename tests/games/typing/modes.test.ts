import { describe, expect, test } from 'vitest'
import { checkTime } from '../../../src/games/typing/rules/board'
import { typing } from '../../../src/games/typing/rules/game'
import { CHECK } from '../../../src/games/typing/rules/keys'
import { levelOf, wordTimeMs } from '../../../src/games/typing/rules/modes/rhythm'
import { EMPTY_TALLY } from '../../../src/games/typing/rules/statistics'
import { dealRace, startRace } from './race'

test.each([
  ['countdown', undefined, 30],
  ['speedRun', undefined, 25],
  ['speedRun', 10, 10],
  ['speedRun', 50, 50],
  ['rhythm', undefined, 50],
  ['classic', undefined, 20],
  ['classic', 50, 50],
] as const)('%s set to %s starts with %i words and fresh statistics', (mode, amount, count) => {
  const race = startRace(mode, { amount })
  expect(race.left()).toHaveLength(count)
  expect(race.board().tally).toEqual(EMPTY_TALLY)
})

test('an amount that a mode does not offer is refused', () => {
  expect(() => dealRace('speedRun', { amount: 11 })).toThrow(/11/)
})

test('no key counts until the countdown of 3 s is over', () => {
  const race = dealRace('classic')
  race.act('s1', { type: 'ready' })
  race.tick(2999)
  expect(race.send('a', 's1', race.now + 5)).toBe('stale')
  race.tick(1)
  expect(race.send('a')).toBeNull()
})

test.each([
  ['countdown', 20],
  ['rhythm', 40],
] as const)('%s refills at 9 words left and not at 10, at the end', (mode, toTen) => {
  const race = startRace(mode)
  race.remove(toTen)
  const ten = race.left()
  expect(ten).toHaveLength(10)
  race.remove(1)
  expect(race.left()).toHaveLength(29)
  expect(race.left().slice(0, 9)).toEqual(ten.slice(1))
})

test.each(['speedRun', 'classic'] as const)(
  '%s has no clock to beat, and ends at its last key',
  (mode) => {
    const race = startRace(mode)
    race.remove(race.left().length - 1)
    race.tick(3_600_000)
    expect(race.left()).toHaveLength(1)
    race.send(`${race.left()[0]} `, 's1', race.now - 123)
    race.tick(500)
    expect(race.board().end).toEqual({ how: 'finished', at: 3_600_000 - 123 })
    expect(typing.finished(race.state)).toBe(true)
  },
)

test.each([
  [undefined, 60_000],
  [30, 30_000],
  [120, 120_000],
])('Countdown set to %s ends at %i ms with the statistics so far', (amount, at) => {
  const race = startRace('countdown', { amount })
  race.tick(at - 1)
  race.remove(2)
  race.tick(1)
  race.remove(1)
  expect(race.board()).toMatchObject({ end: { how: 'time-up', at }, tally: { words: 2 } })
})

describe('Rhythm Master', () => {
  test('the level starts at 0 and rises at every tenth word', () => {
    expect([0, 9, 10, 19, 20].map(levelOf)).toEqual([0, 0, 1, 1, 2])
  })

  test('2.0 s falls by 0.1 s a level to exactly 0.5 s, and no further', () => {
    const race = startRace('rhythm')
    const allowed = []
    for (let word = 0; word < 180; word++) {
      const ms = typing.nextDeadline(race.state)! - 2000 - race.now
      if (word % 10 === 0) allowed.push(ms)
      race.tick(ms - 1)
      race.remove(1)
    }
    expect(allowed).toEqual([
      2000, 1900, 1800, 1700, 1600, 1500, 1400, 1300, 1200, 1100, 1000, 900, 800, 700, 600, 500,
      500, 500,
    ])
    expect(race.board()).toMatchObject({ end: null, tally: { words: 180 } })
  })

  test('Relaxed starts from 4.0 s, with the same floor', () => {
    expect([0, 10, 350, 900].map((streak) => wordTimeMs(4000, streak))).toEqual([
      4000, 3900, 500, 500,
    ])
  })

  test('a key at exactly the limit is too late', () => {
    const race = startRace('rhythm')
    race.tick(1999)
    race.send(race.left()[0]!)
    race.tick(1)
    race.send(' ')
    expect(race.board()).toMatchObject({ end: { how: 'aborted', at: 2000 }, tally: { words: 0 } })
  })

  test('a time-out that a later key finds is dated at the limit, and the key is not counted', () => {
    const race = startRace('rhythm')
    race.tick(700)
    race.remove(1)
    const { tally } = race.board()
    race.tick(2500)
    race.send('a')
    expect(race.board()).toMatchObject({ end: { how: 'aborted', at: 2700 }, tally })
  })

  test('the clock finds a time-out with no key, once the allowance has passed', () => {
    const race = startRace('rhythm')
    race.tick(3999)
    expect(race.board().end).toBeNull()
    race.tick(1)
    expect(race.board().end).toEqual({ how: 'aborted', at: 2000 })
  })

  test('the host does not wait when the phone reports the end', () => {
    const race = startRace('rhythm')
    race.tick(2000)
    race.send([CHECK])
    expect(typing.finished(race.state)).toBe(true)
  })
})

test('a paused run is neither checked nor changed', () => {
  const race = startRace('rhythm')
  race.tick(2500)
  race.paused = true
  const { state } = race
  expect([race.send('a'), race.send([CHECK])]).toEqual(['stale', 'stale'])
  expect(race.state).toBe(state)
})

test('a finished run is neither checked nor changed', () => {
  const race = startRace('speedRun', { amount: 10, players: 2 })
  race.remove(10)
  const { course, board } = race.own()
  expect(race.send('a')).toBe('stale')
  expect(checkTime(course, board, 1e9)).toBe(board)
  race.tick(600_000)
  expect(race.board()).toBe(board)
})
