import { describe, expect, test } from 'vitest'
import { typing } from '../../../src/games/typing/rules/game'
import { SPECTATOR, TABLE } from '../../support/rules'
import { dealRace, startRace } from './race'

const places = (race: ReturnType<typeof startRace>) =>
  Object.values(race.view(TABLE).lanes).map((lane) => lane.place)

describe('the start', () => {
  test('twenty players get the same words, and start together when the last is ready', () => {
    const race = dealRace('speedRun', { players: 20 })
    for (const { id } of race.players) {
      expect(race.view(id)).toMatchObject({ phase: 'ready', own: null })
      race.tick(100)
      race.act(id, { type: 'ready' })
    }
    expect(race.view(TABLE).startsAt).toBe(race.now + 3000)
    for (const { id } of race.players) expect(race.left(id)).toEqual(race.left())
  })

  test('only the host can start without someone, who still gets a board', () => {
    const race = dealRace('classic', { players: 2 })
    expect(race.act('s1', { type: 'startNow' })).toBe('not-steering')
    expect(race.act(TABLE, { type: 'startNow' })).toBeNull()
    expect(race.act(TABLE, { type: 'startNow' })).toBe('stale')
    expect(race.left('s2')).toHaveLength(20)
  })

  test('a player who leaves holds up neither the start nor the end', () => {
    const race = dealRace('classic', { players: 2 })
    race.act('s1', { type: 'ready' })
    race.presence('s2', 'left')
    race.tick(3000)
    race.remove(20)
    expect(race.board('s2').end?.how).toBe('quit')
    expect(typing.standings(race.state)).toEqual([['s1']])
  })

  test('a late arrival watches', () => {
    const race = startRace('classic')
    race.presence('s2', 'joined')
    expect(race.view('s2')).toEqual(race.view(SPECTATOR))
    expect(race.act('s2', { type: 'ready' })).toBe('not-racing')
  })
})

test('the lobby is told the choice, and not the dictionaries', () => {
  const own = { list: { name: 'Week 3', kind: 'words', entries: ['island'] } }
  const setup = typing.setup(dealRace('classic', { more: { own } }).settings)
  expect(setup).toMatchObject({ mode: 'classic', own: { name: 'Week 3' } })
  expect(JSON.stringify(setup)).not.toMatch(/island|aao/)
})

test('a view always carries the words of the next five refills', () => {
  const race = startRace('countdown')
  for (let word = 0; word < 150; word++) {
    expect(race.own().course.words.length - race.board().dealt).toBeGreaterThanOrEqual(100)
    race.remove(1)
  }
})

describe('the host as judge', () => {
  test('a time in the future counts as now, and cannot put off a limit', () => {
    const race = startRace('rhythm')
    race.tick(500)
    race.send(`${race.left()[0]} `, 's1', race.now + 60_000)
    race.tick(60_000)
    expect(race.board().end).toEqual({ how: 'aborted', at: 2500 })
  })

  test('a time that runs backwards counts as that of the key before', () => {
    const race = startRace('speedRun', { amount: 10 })
    race.tick(9000)
    race.remove(9)
    race.send(`${race.left()[0]} `, 's1', race.now - 1500)
    expect(race.board().end?.at).toBe(9000)
  })

  test('a key is dated no more than 2 s before its arrival, and never before the start', () => {
    const race = startRace('speedRun', { amount: 10, players: 2 })
    race.tick(1000)
    race.send(`${race.left().join(' ')} `, 's1', -5)
    race.tick(8000)
    race.send(`${race.left('s2').join(' ')} `, 's2', 0)
    expect([race.board().end?.at, race.board('s2').end?.at]).toEqual([0, 7000])
  })

  test('keys from before a deadline count for 2 s after it', () => {
    const race = startRace('countdown')
    race.tick(61_999)
    race.send(`${race.left()[0]} `, 's1', race.now - 2000)
    expect(race.board()).toMatchObject({ end: null, tally: { words: 1 } })
    race.tick(1)
    expect(race.board().end).toEqual({ how: 'time-up', at: 60_000 })
  })

  test('a key that is sent twice counts once, and none is applied across a gap', () => {
    const race = startRace('classic')
    const batch = (after: number, keys: string) =>
      race.act('s1', { type: 'keys', after, strokes: [...keys].map((key) => [key, race.now]) })
    expect([batch(0, 'ab'), batch(0, 'ab'), batch(1, 'bc'), batch(4, 'e')]).toEqual([
      null,
      'stale',
      null,
      'stale',
    ])
    expect(race.own()).toMatchObject({ keys: 3, board: { buffer: 'abc' } })
  })

  test.each([[['a', 1.5]], [['a', null]], [['word', 1]], ['a']])(
    'the stroke %j is refused',
    (stroke) => {
      expect(startRace('classic').act('s1', { type: 'keys', after: 0, strokes: [stroke] })).toBe(
        'bad-action',
      )
    },
  )
})

describe('the ranking', () => {
  test.each(['countdown', 'rhythm'] as const)(
    '%s ranks by words, then letters, and ties share a place',
    (mode) => {
      const race = startRace(mode, { players: 5 })
      for (const seat of ['s1', 's2', 's3']) race.remove(1, seat)
      race.remove(2, 's4')
      expect(places(race)).toEqual([2, 2, 2, 1, 5])
      expect(typing.standings(race.state)).toEqual([])
      race.tick(62_000)
      expect(typing.standings(race.state)).toEqual([['s4'], ['s1', 's2', 's3'], ['s5']])
    },
  )

  test('letters part players who have as many words', () => {
    const race = startRace('countdown', { players: 2 })
    race.send(`${race.left().find((word) => word.length === 3)} `)
    race.send(`${race.left('s2').find((word) => word.length === 9)} `, 's2')
    expect(places(race)).toEqual([2, 1])
  })

  test.each(['speedRun', 'classic', 'sentence'] as const)(
    '%s ranks by time, and ends 60 s after the first finisher with the rest by progress',
    (mode) => {
      const race = startRace(mode, { players: 4 })
      const count = race.left().length
      race.tick(5000)
      race.remove(count, 's3')
      race.remove(1, 's1')
      race.remove(2, 's2')
      race.tick(59_999)
      race.remove(count, 's4')
      expect(typing.finished(race.state)).toBe(false)
      race.tick(2001)
      expect(race.board().end).toEqual({ how: 'cut', at: 65_000 })
      expect(typing.standings(race.state)).toEqual([['s3'], ['s4'], ['s2'], ['s1']])
    },
  )

  test('the winner is who finished first, and not whose keys came first', () => {
    const race = startRace('speedRun', { amount: 10, players: 3 })
    race.tick(5000)
    race.remove(10)
    race.send(`${race.left('s2').join(' ')} `, 's2', race.now - 1000)
    expect(places(race)).toEqual([2, 1, 3])
    expect(race.view(TABLE).closesAt).toBe(64_000)
  })

  test('only the host can finish a race that waits, and it ranks by progress', () => {
    const race = startRace('classic', { players: 2 })
    race.remove(1, 's2')
    race.presence('s1', 'dropped')
    expect(race.act('s2', { type: 'finishNow' })).toBe('not-steering')
    race.act(TABLE, { type: 'finishNow' })
    expect(typing.standings(race.state)).toEqual([['s2'], ['s1']])
  })
})

test('those who were dealt in are playing, ready or not, and a late arrival is not', () => {
  for (const race of [dealRace('classic', { players: 2 }), startRace('classic', { players: 2 })]) {
    race.presence('s3', 'joined')
    race.presence('s2', 'dropped')
    expect(['s1', 's2', 's3'].filter((seat) => typing.isDealtIn(race.state, seat))).toEqual([
      's1',
      's2',
    ])
  }
})

test('a tap that arrives after its moment is stale', () => {
  const race = dealRace('classic', { players: 2 })
  race.act(TABLE, { type: 'startNow' })
  expect([race.act('s1', { type: 'ready' }), race.act(TABLE, { type: 'startNow' })]).toEqual([
    'stale',
    'stale',
  ])
  race.tick(5000)
  race.act(TABLE, { type: 'finishNow' })
  expect(race.act(TABLE, { type: 'finishNow' })).toBe('stale')
})

describe('who has a result', () => {
  test('nobody, if the race is finished in its countdown', () => {
    const race = dealRace('classic', { players: 3 })
    race.act(TABLE, { type: 'startNow' })
    race.act(TABLE, { type: 'finishNow' })
    expect([typing.standings(race.state), places(race)]).toEqual([[], [null, null, null]])
  })

  test('not a player who never got ready nor typed, who gets no run either', () => {
    const race = dealRace('countdown', { players: 3, amount: 30 })
    race.act('s2', { type: 'ready' })
    race.act(TABLE, { type: 'startNow' })
    race.tick(3000)
    race.remove(2)
    race.tick(40_000)
    expect(places(race)).toEqual([1, 2, null])
    const kept = ['s1', 's2', 's3'].map((seat) => typing.keepsake!(race.state, seat))
    expect(kept).toMatchObject([{ tally: { words: 2 } }, null, null])
  })
})

test('a lane says by how much a stalled link changed its time', () => {
  const race = startRace('speedRun', { amount: 10 })
  race.remove(9)
  const typedAt = race.now
  race.tick(5000)
  race.send(`${race.left()[0]} `, 's1', typedAt)
  expect(race.view(TABLE).lanes.s1.end).toMatchObject({ at: 3000, lateMs: 3000 })
})
