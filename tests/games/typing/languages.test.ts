import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import * as v from 'valibot'
import languages from 'virtual:typing-words'
import { beforeEach, describe, expect, test } from 'vitest'
import { speltOut, withoutAccents } from '../../../src/games/typing/rules/accents'
import { typing } from '../../../src/games/typing/rules/game'
import { keptRun } from '../../../src/games/typing/rules/keptRun'
import { nextKey } from '../../../src/games/typing/rules/nextKey'
import { missedLetters } from '../../../src/games/typing/rules/notes'
import { MODE_IDS, SettingsSchema } from '../../../src/games/typing/rules/settings'
import { languageAt, recordRows, variantAt } from '../../../src/games/typing/ui/records/record'
import { readSharedRun, routeToRun } from '../../../src/games/typing/ui/result/sharedRun'
import { keepRun } from '../../../src/games/typing/ui/result/verdict'
import { variantName } from '../../../src/games/typing/ui/wording'
import {
  keyboardOf,
  LANGUAGE_TAGS,
  loadDictionaries,
} from '../../../src/games/typing/ui/words/languages'
import { dayOf } from '../../../src/ui/format'
import { deleteRow, listRows } from '../../../src/storage/rows'
import { ownList, startRace } from './race'

type Race = ReturnType<typeof startRace>

const OTHERS = LANGUAGE_TAGS.filter((tag) => tag !== 'en')
const SIX = ['de', 'es', 'fr', 'pl', 'pt-BR', 'ru']
const PLAIN = { ignoreAccents: true }

const raceOf = (text: string, more = {}, mode = 'classic') =>
  startRace(mode, {
    dictionaries: {
      short: [],
      medium: mode === 'sentence' ? [] : text.split(' '),
      long: [],
      sentences: mode === 'sentence' ? [text] : [],
    },
    more: { language: 'de', ...more },
  })
const opened = (packed: string) => startRace('classic', { more: { given: readSharedRun(packed) } })

describe('the built-in words', () => {
  test('come in seven languages', () => {
    expect(LANGUAGE_TAGS).toEqual(expect.arrayContaining(['en', ...SIX]))
  })

  test.each(OTHERS)('of %s are 1,000 or more, of every length, with 30 sentences', async (tag) => {
    const { dictionaries } = v.parse(SettingsSchema, { dictionaries: await loadDictionaries(tag) })
    const { short, medium, long, sentences } = dictionaries
    const all = [...short, ...medium, ...long]
    const written = readFileSync(`src/games/typing/words/${tag}/words.txt`, 'utf8')
    expect([...all].sort()).toEqual(written.trim().split(/\s+/).sort())
    expect(all.length).toBeGreaterThanOrEqual(1000)
    expect(new Set(all.map((word) => speltOut(word).toLowerCase())).size).toBe(all.length)
    expect(Math.min(short.length, medium.length, long.length)).toBeGreaterThanOrEqual(150)
    expect(new Set(sentences).size).toBeGreaterThanOrEqual(30)
    // Without accents, all can be typed on the keyboard that the language describes.
    const keys = `${keyboardOf(tag).join('')} ,.?!'-`
    const plain = [...all, ...sentences].map((text) => withoutAccents(speltOut(text)))
    expect([...plain.join('').toLowerCase()].filter((sign) => !keys.includes(sign))).toEqual([])
  })

  test('of the six added languages are within 36 KB', async () => {
    const modules = await Promise.all(
      languages.flatMap((one) => (SIX.includes(one.tag) ? one.load() : [])),
    )
    const sizes = modules.map((module) => gzipSync(JSON.stringify(module.default)).length)
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(36_000)
  })

  test.each(OTHERS)(
    'of %s are typed with no wrong key in each mode, strictly or not',
    async (language) => {
      const dictionaries = await loadDictionaries(language)
      for (const mode of MODE_IDS) {
        for (const ignoreAccents of [false, true]) {
          const race = startRace(mode, { dictionaries, more: { language, ignoreAccents } })
          while (!race.board().end && race.board().tally.words < 25) {
            const key = nextKey(race.own().course, race.board())
            race.send(ignoreAccents ? withoutAccents(key) : key)
            expect(race.board().tally.correct).toBe(race.board().tally.total)
          }
        }
      }
    },
  )
})

describe('accents', () => {
  test.each([
    ['niño', 'nino'],
    ['été', 'ete'],
    ['żółw', 'zolw'],
    ['ёлка', 'елка'],
    ['Größe', 'grosse'],
    ['cœur', 'coeur'],
    ['ação', 'acáo'],
  ])('%s is removed by %s only where they are ignored', (word, typed) => {
    const races = [
      raceOf(word),
      raceOf(word, PLAIN),
      startRace('classic', { more: { ...ownList([word]), ...PLAIN } }),
    ]
    for (const race of races) race.send(`${typed} `)
    expect(races.map((race) => race.board().tally.words)).toEqual([0, 1, 1])
    expect(races[1].board().tally).toMatchObject({ total: typed.length + 1, letters: typed.length })
  })

  test('й is never и', () => {
    const race = raceOf('чай', PLAIN)
    race.send('чаи\bй ')
    expect(missedLetters(race.board())).toEqual({ й: 1 })
  })

  test('a German noun shows its capital, and is typed with it or without', () => {
    const race = raceOf('Äpfel Haus')
    expect(race.left().sort()).toEqual(['Haus', 'Äpfel'])
    race.send('Äpfel, haus ')
    expect(race.board().tally).toMatchObject({ words: 2, correct: 11, total: 11 })
  })

  test('¿ and ¡ are typed unless accents are ignored, and « » are plain quotes', () => {
    const text = '¿Qué es «sí»?'
    const [strict, plain] = [raceOf(text, {}, 'sentence'), raceOf(text, PLAIN, 'sentence')]
    expect(plain.left().join(' ')).toBe('Qué es "sí"?')
    strict.send('¿Qué es «sí"?')
    plain.send('Que es "si"?')
    for (const race of [strict, plain]) {
      expect(race.board()).toMatchObject({ end: { how: 'finished' }, tally: { errors: [] } })
    }
  })

  test('a word that is spelt out still comes only once', () => {
    const words = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((one) => [`${one}aß`, `${one}oß`])
    expect(raceOf(words.join(' '), PLAIN, 'countdown').own().course.words).toHaveLength(52)
  })
})

describe('records', () => {
  const rows = async () => (await listRows(recordRows)).rows

  function finish(race: Race, ms = 1000) {
    race.tick(ms)
    race.remove(race.own().course.words.length)
    return keepRun(keptRun(race.own(), race.state.startsAt!)!)
  }

  beforeEach(async () => {
    for (const { key } of await rows()) await deleteRow(recordRows, key)
  })

  test('are kept by language and by the switch, and English ones where they always were', async () => {
    const list = { ...ownList(['a', 'b', 'c', 'd', 'e']), list: 'x-1', language: 'es' }
    const setups = [
      {},
      PLAIN,
      { language: 'pt-BR' },
      { language: 'pt-BR', ...PLAIN },
      list,
      { ...list, ...PLAIN },
    ]
    for (const more of setups) await finish(startRace('speedRun', { more }))
    const names = (await rows()).map(({ key, value }) => [key, variantName(variantAt(key, value)!)])
    expect(Object.fromEntries(names)).toEqual({
      'speedRun-25': 'Speed Run · 25 words',
      'pt-BR:speedRun-25': 'Speed Run · 25 words · Português (Brasil)',
      'pt-BR:plain:speedRun-25': 'Speed Run · 25 words · Português (Brasil) · Ignore accents',
      'speedRun-25-x-1': 'Speed Run · 25 words · Ours',
      'plain:speedRun-25-x-1': 'Speed Run · 25 words · Ours · Ignore accents',
    })
  })

  test('take practice under its language', async () => {
    for (const language of ['en', 'pl', undefined]) {
      const given = { purpose: 'practice', mode: 'classic', amount: 1, words: ['kot'], language }
      await finish(startRace('classic', { more: { given } }))
    }
    expect((await rows()).map(({ key }) => [key, languageAt(key)])).toEqual([
      ['classic-other', 'en'],
      ['classic-other-list', undefined],
      ['pl:classic-other', 'pl'],
    ])
  })

  test('keep a streak for each language, whether or not accents were ignored', async () => {
    const streak = async (ago: number, more: object) => {
      const date = new Date()
      const given = { purpose: 'daily', day: dayOf(date.setDate(date.getDate() - ago)) }
      return (await finish(startRace('classic', { more: { ...more, given } }))).streak!()
    }
    await streak(1, { language: 'fr', ...PLAIN })
    expect(await streak(0, { language: 'fr' })).toContain('2 days in a row')
    expect(await streak(0, {})).toContain('a streak of 1 day')
  })
})

test('a shared run keeps its language and its switch', () => {
  const { course } = raceOf('Größe Äpfel', PLAIN).own()
  const again = opened(routeToRun(course, 12).split('=')[1])
  expect(again.own().course).toMatchObject({
    language: 'de',
    ...PLAIN,
    words: course.words,
    marks: false,
  })
})

describe('from before there were languages', () => {
  test('a link gives the same run', () => {
    const english =
      'DcshDoAwDEbhu_x6YgRFJUfAEsTCKkhYS7YOBOHuVD3x5b24ubZDBTQEFM0MQruY89IFAaloFwONAY_W3EAr9mQu9fDTeyYxroItwHRmN5pijN8P0df82e5d'
    const own =
      'q1YqSy0qzszPU7Iy1FHKzU9JVbJSSs5JLC7OTFbSUUrMzS_NK1GyMtJRKs8vSilWsopWOrrn8OajTeVAWZ_8vBSgzthaAAfc2b5a0a'
    expect(opened(english).own().course).toMatchObject({
      ...{ mode: 'speedRun', words: ['cat', 'river', 'lantern'], marks: false },
      ...{ language: 'en', given: { toBeat: 9000 } },
    })
    expect(opened(own).own().course).toMatchObject({ words: ['żółw', 'London'], marks: true })
    expect(opened(own).own().course.language).toBeUndefined()
  })

  test('a day has the same English words', async () => {
    const more = { given: { purpose: 'daily', day: '2027-01-01' } }
    const race = startRace('classic', { dictionaries: await loadDictionaries('en'), more })
    expect(race.left().slice(0, 5)).toEqual(['trucks', 'altogether', 'day', 'control', 'strong'])
  })

  test('a saved race is English, and a list’s « can still be typed', () => {
    const { state, settings } = startRace('classic')
    const { language: _language, ...course } = state.course
    const migrated = (old: object) =>
      typing.migrate!({ settings, state: { ...state, course: old } }, 4).state
    expect(migrated(course)).toEqual(state)
    const listed = migrated({ ...course, list: { id: 'a', name: 'A' }, words: ['«да»'] })
    expect(listed.course.words).toEqual(['"да"'])
  })
})
