import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MODE_IDS } from '../../../src/games/typing/rules/settings'
import { editBetween } from '../../../src/games/typing/ui/stage/fieldText'
import { dealRace, ownList, startRace } from './race'

const FIVE = ['don’t', 'London', 'R2-D2', 'żółw', 'friend']

test.each([
  ['don’t', "don't"],
  ["don't", 'DON’T'],
  ['London', 'london'],
  ['R2-D2', 'r2-d2'],
  ['ŻÓŁW', 'żółw'],
  ['IŞIK', 'ışık'],
  ['İzmir', 'izmir'],
  ['ΟΔΟΣ', 'οδος'],
  ['किताब', 'किताब'],
  ['מים', 'מים'],
  ['می\u200cروم', 'میروم'],
])('%s is removed by typing %s, with no key wrong', (word, typed) => {
  const race = startRace('classic', { more: ownList([word]) })
  race.send(`${typed} `)
  const { words, correct, total } = race.board().tally
  expect([words, correct]).toEqual([1, total])
})

test.each([
  ['ışık', 'işik'],
  ['żółw', 'zolw'],
  ['don’t', 'dont'],
])('%s is not removed by typing %s', (word, typed) => {
  const race = startRace('classic', { more: ownList([word]) })
  race.send(`${typed} `)
  expect(race.board().tally.words).toBe(0)
})

test('the field passes on punctuation and digits only for a list', () => {
  expect(editBetween('don', 'don’t2', { exact: false, marks: true }).keys).toEqual(["'", 't', '2'])
  expect(editBetween('don', 'don’t2', { exact: false }).keys).toEqual(['t'])
})

test('a short list repeats, and no board shows a word twice, in whatever order it is typed', () => {
  const modes = fc.constantFrom('countdown', 'speedRun', 'rhythm', 'classic')
  fc.assert(
    fc.property(
      modes,
      fc.integer({ min: 5, max: 40 }),
      fc.array(fc.nat(), { minLength: 150 }),
      (mode, size, picks) => {
        const words = Array.from({ length: size }, (_, at) => `w${at}`)
        const race = startRace(mode, { more: ownList(words), seed: size })
        for (const pick of picks.slice(0, 150)) {
          const left = race.left()
          if (race.board().end) break
          expect(new Set(left).size).toBe(left.length)
          if (mode === 'rhythm') expect(left.length).toBeGreaterThanOrEqual(5)
          race.send(`${left[mode === 'rhythm' ? 0 : pick % left.length]} `)
        }
        expect(race.board().tally.words).toBe({ speedRun: 25, classic: 20 }[mode] ?? 150)
      },
    ),
    { numRuns: 25, seed: 3 },
  )
})

test('a long list gives no word twice in a run, and every racer the same ones', () => {
  const words = Array.from({ length: 5000 }, (_, at) => `w${at}`)
  const race = startRace('countdown', { more: ownList(words), players: 2 })
  race.remove(200)
  const { course } = race.own()
  expect(new Set(course.words).size).toBe(course.words.length)
  expect(race.own('s2').course).toEqual(course)
})

test.each(MODE_IDS)('%s can use a list of words, and one of sentences', (mode) => {
  const sentence = '“The cat, the hat” – and a bat.'
  const wordsOf = (more: object) => new Set(startRace(mode, { more }).own().course.words)
  expect(wordsOf(ownList(FIVE))).toEqual(new Set(["don't", 'London', 'R2-D2', 'żółw', 'friend']))
  const whole = ['"The', 'cat,', 'the', 'hat"', '-', 'and', 'a', 'bat.']
  expect(wordsOf(ownList([sentence], 'sentences'))).toEqual(
    new Set(mode === 'sentence' ? whole : ['The', 'cat', 'hat', 'and', 'a', 'bat']),
  )
})

test('a list with nothing to type is refused as that', () => {
  expect(() => dealRace('classic', { more: ownList([]) })).toThrow(/empty-list/)
})
