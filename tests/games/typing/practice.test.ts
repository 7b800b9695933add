import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, test } from 'vitest'
import { packForLink } from '../../../src/games/kit/files/link'
import { keptRun } from '../../../src/games/typing/rules/keptRun'
import { missedLetters, weakWords } from '../../../src/games/typing/rules/notes'
import { recordRows } from '../../../src/games/typing/ui/records/record'
import { byDay, mostMissed, streakOf } from '../../../src/games/typing/ui/records/totals'
import { readSharedRun, routeToRun } from '../../../src/games/typing/ui/result/sharedRun'
import { keepRun } from '../../../src/games/typing/ui/result/verdict'
import { ghostRace } from '../../../src/games/typing/ui/solo/ghost'
import { deleteRow, listRows } from '../../../src/storage/rows'
import { ownList, startRace } from './race'
import { worded } from './verdict'

type Race = ReturnType<typeof startRace>

const fixed = (words: string, mode = 'classic', more = {}) =>
  startRace('classic', {
    more: { given: { purpose: 'practice', mode, amount: 1, words: words.split(' '), ...more } },
  })
const daily = (day: string, seed = 1) =>
  startRace('classic', { seed, more: { given: { purpose: 'daily', day } } })
const stored = async () =>
  Object.fromEntries((await listRows(recordRows)).rows.map(({ key, value }) => [key, value]))

function finish(race: Race, ms: number) {
  race.tick(ms)
  race.remove(race.own().course.words.length)
  return keepRun(keptRun(race.own(), race.state.startsAt!)!)
}

beforeEach(async () => {
  for (const key of Object.keys(await stored())) await deleteRow(recordRows, key)
})

describe('the words to practise', () => {
  test('are those that were mistyped, and the slowest for their length', () => {
    const race = fixed('cat dog elephant fox hen owl')
    const typed: [string, number][] = [
      ['cxx\b\bat ', 400],
      ['dog ', 400],
      ['elephant ', 800],
      ['fox ', 2000],
      ['hen ', 400],
      ['owl ', 400],
    ]
    for (const [keys, ms] of typed) {
      race.tick(ms)
      race.send(keys)
    }
    expect(weakWords(race.own().course, race.board())).toEqual({
      mistyped: ['cat'],
      slowest: ['fox'],
    })
    expect(missedLetters(race.board())).toEqual({ a: 1 })
  })

  test('blame the word that was meant, though the slip began as another', () => {
    const race = fixed('cat dog')
    race.send('co\b\bdog ca t ')
    expect(missedLetters(race.board())).toEqual({ d: 1, t: 1 })
  })

  test('come from a sentence without their punctuation, and not from what a keyboard took back', () => {
    const race = fixed('Well, hello there.', 'sentence')
    race.send('Wek\bll, hx\u0018ello there.')
    expect(weakWords(race.own().course, race.board()).mistyped).toEqual(['Well'])
    expect(missedLetters(race.board())).toEqual({ l: 1 })
  })

  test('make a run that sets no record, and still counts in the totals', async () => {
    const race = fixed('cat dog')
    race.send('cx\b\b')
    expect(worded(await finish(race, 1000))).toEqual({
      isRecord: false,
      text: 'Practice sets no record.',
    })
    const rows = Object.values(await stored())
    expect(rows.map(({ best }) => best)).toEqual([null])
    expect(mostMissed(rows[0].runs)).toEqual([['a', 1]])
  })
})

test('each list has records of its own', async () => {
  const words = ['a', 'b', 'c', 'd', 'e']
  await finish(startRace('speedRun'), 9000)
  await finish(startRace('speedRun', { more: ownList(words) }), 1000)
  await finish(startRace('speedRun', { more: { ...ownList(words), list: 'theirs' } }), 2000)
  expect(await stored()).toMatchObject({
    'speedRun-25': { best: { score: 9000 } },
    'speedRun-25-ours': { list: 'Ours', best: { score: 1000 } },
    'speedRun-25-theirs': { best: { score: 2000 } },
  })
})

describe('today’s run', () => {
  test('has the same 25 words on every device, and others the next day', () => {
    const [here, there, next] = [
      daily('2027-01-01'),
      daily('2027-01-01', 9),
      daily('2027-01-02'),
    ].map((race) => race.left())
    expect([here.length, there]).toEqual([25, here])
    expect(next).not.toEqual(here)
  })

  test('keeps a streak of days, which is not broken until a whole day is missed', async () => {
    for (const [at, day] of [
      '2027-03-26',
      '2027-03-28',
      '2027-03-29',
      '2027-03-29',
      '2027-03-30',
    ].entries()) {
      await finish(daily(day), 9000 + at)
    }
    const { runs } = (await stored())['speedRun-25']
    const on = (date: number) => streakOf(runs, new Date(2027, 2, date, 23, 59))
    expect([on(30), on(31), on(32)]).toEqual([
      { days: 3, today: true },
      { days: 3, today: false },
      { days: 0, today: false },
    ])
  })
})

test('speed and accuracy are the mean of each day’s runs', () => {
  const run = (date: number, hour: number, wpm: number, accuracy: number) => ({
    at: +new Date(2027, 0, date, hour),
    wpm,
    accuracy,
  })
  expect(byDay([run(2, 0, 50, 1), run(1, 23, 40, 0.5), run(1, 0, 20, 1)])).toMatchObject([
    { runs: 2, wpm: 30, accuracy: 0.75 },
    { runs: 1, wpm: 50, accuracy: 1 },
  ])
})

describe('a shared run', () => {
  const taken = (route: string) =>
    startRace('classic', { seed: 7, more: { given: readSharedRun(route.split('=')[1]) } })

  test.each(['countdown', 'speedRun', 'rhythm', 'classic', 'sentence'] as const)(
    'of %s gives the same words',
    (mode) => {
      for (const more of [{}, ownList(['don’t', 'R2', 'żółw', 'Hi', 'ok'])]) {
        const first = startRace(mode, { more })
        const again = taken(routeToRun(first.own().course, 12))
        expect(again.own().course).toMatchObject({
          mode,
          amount: first.own().course.amount,
          words: first.own().course.words,
        })
        expect(again.left()).toEqual(first.left())
      }
    },
  )

  test('is judged against their score, and sets no record', async () => {
    const route = routeToRun(startRace('speedRun').own().course, 9000)
    expect((await finish(taken(route), 8500)).text()).toBe('You beat their 00:09.000 by 0.500 s!')
    expect(Object.values(await stored()).map(({ best }) => best)).toEqual([null])
  })

  test('fits in a link however long it ran', () => {
    const words = Array.from(
      { length: 5000 },
      (_, at) => Math.sin(at).toString(36).slice(3).repeat(2) + at,
    )
    const route = routeToRun(
      { mode: 'rhythm', amount: 2000, words, closesAt: null, marks: true },
      4000,
    )
    expect(route.length).toBeLessThan(8000)
    expect(taken(route).left()[0]).toBe(words[0])
  })

  test.each([
    ['abc', /cut short/],
    [packForLink('{"version": 3}'), /newer/],
    [packForLink('{"version": 1, "mode": "classic", "amount": 1, "words": []}'), /not hold a run/],
  ])('that cannot be read says why', (packed, message) => {
    expect(readSharedRun(packed).why()).toMatch(message)
  })
})

test('a ghost is halfway at half the record’s time, in each measure', () => {
  const at = (race: Race, score: number, ms: number) => ghostRace(race.own(), { score }, ms).ghost
  expect(at(startRace('speedRun'), 40_000, 20_000)).toBe(0.5)
  expect(at(startRace('countdown'), 30, 30_000)).toBe(0.5)
  // Twenty keys at 12 words a minute take 20 s.
  expect(at(fixed('four five nine tens'), 12, 10_000)).toBe(0.5)
})
