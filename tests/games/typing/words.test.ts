import { cuss } from 'cuss'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { MODE_IDS, SettingsSchema } from '../../../src/games/typing/rules/settings'
import { sortIntoPools, wordDealer } from '../../../src/games/typing/rules/words'
import { loadDictionaries } from '../../../src/games/typing/ui/words/languages'
import { seededRandom } from '../../support/random'
import { DICTIONARIES, dictionariesOf } from './dictionaries'
import { dealRace, startRace } from './race'

const mix = (words: readonly string[]) =>
  Object.values(sortIntoPools(words)).map((pool) => pool.length)
const deal = (count: number, pools = DICTIONARIES) => wordDealer(pools, [], seededRandom(1))(count)

test('short words have 3 or 4 letters, medium 5 to 8, and long 9 or more', () => {
  expect(sortIntoPools(['cat', 'frog', 'horse', 'elephant', 'crocodile'])).toEqual({
    short: ['cat', 'frog'],
    medium: ['horse', 'elephant'],
    long: ['crocodile'],
  })
})

test.each([
  [10, [3, 5, 2]],
  [20, [6, 10, 4]],
  [25, [7, 13, 5]],
  [30, [9, 15, 6]],
  [50, [15, 25, 10]],
])('a list of %i words takes %j from the pools', (count, expected) => {
  expect(mix(deal(count))).toEqual(expected)
})

test('a list is shuffled across its pools', () => {
  expect(mix(deal(50).slice(0, 15))).not.toContain(0)
})

test.each([
  [0, 50, 50],
  [50, 0, 50],
  [50, 50, 0],
  [0, 0, 50],
])('an empty pool is made up from the others (%i, %i, %i)', (short, medium, long) => {
  expect(new Set(deal(25, dictionariesOf(short, medium, long))).size).toBe(25)
})

test('each refill is a list of its own', () => {
  const race = startRace('countdown')
  race.remove(21)
  expect(mix(race.left().slice(9))).toEqual([6, 10, 4])
})

test.each(['countdown', 'rhythm'] as const)(
  'no word comes twice in %s, even to the last word',
  (mode) => {
    const race = startRace(mode, { dictionaries: dictionariesOf(70, 120, 45) })
    const seen = []
    while (!race.board().end) {
      seen.push(race.left()[0])
      race.remove(1)
    }
    expect([seen.length, new Set(seen).size]).toEqual([235, 235])
    expect(race.board().end?.how).toBe('finished')
  },
)

test.each(MODE_IDS)('%s is refused when the dictionaries are missing', (mode) => {
  const none = { short: [], medium: [], long: [], sentences: [] }
  expect(() => dealRace(mode, { dictionaries: none })).toThrow('no-dictionaries')
})

test('the app brings 3,000 clean words and 50 sentences, all of which the rules accept', async () => {
  const dictionaries = await loadDictionaries('en')
  const { short, medium, long, sentences } = v.parse(SettingsSchema, { dictionaries }).dictionaries
  const all = new Set([...short, ...medium, ...long])
  expect(all.size).toBeGreaterThanOrEqual(3000)
  expect([...all].filter((word) => Object.hasOwn(cuss, word))).toEqual([])
  expect(['killing', 'dying', 'disaster', 'war'].filter((word) => all.has(word))).toEqual([])
  expect(['warm', 'skill', 'hat'].filter((word) => !all.has(word))).toEqual([])
  expect(new Set(sentences).size).toBeGreaterThanOrEqual(50)
})
