import { enableAutoUnmount, flushPromises, mount, RouterLinkStub } from '@vue/test-utils'
import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { shallowRef } from 'vue'
import { typing } from '../../../src/games/typing/rules/game'
import { missedLetters } from '../../../src/games/typing/rules/notes'
import { MODE_IDS } from '../../../src/games/typing/rules/settings'
import { createEcho } from '../../../src/games/typing/ui/echo'
import KeyField from '../../../src/games/typing/ui/stage/KeyField.vue'
import WordField from '../../../src/games/typing/ui/stage/WordField.vue'
import { loadPage } from '../../storage/device'
import { phoneOf } from './phone'
import { dealRace, startRace } from './race'

enableAutoUnmount(afterEach)

function fieldOf(mode: string, text: string, more = {}) {
  const race = startRace(mode === 'memory' ? 'classic' : mode, {
    dictionaries: {
      short: [],
      medium: mode === 'sentence' ? [] : [text],
      long: [],
      sentences: [text],
    },
    more: { language: 'fr', fromMemory: mode === 'memory', ...more },
  })
  const { match, pass, deliver } = phoneOf(race)
  if (mode === 'memory') pass(2000)
  const echo = createEcho(match)
  const { element } = mount(KeyField, { props: { echo } }).get('input')
  function enter(value: string, isComposing = false, caret = value.length) {
    element.value = value
    element.setSelectionRange(caret, caret)
    element.dispatchEvent(new InputEvent('input', { isComposing }))
  }
  function compose(...values: string[]) {
    for (const value of values) enter(value, true)
    element.dispatchEvent(new Event('compositionend'))
  }
  function hostsBoard() {
    echo.beat()
    deliver()
    return race.board()
  }
  return { echo, element, enter, compose, hostsBoard }
}

const LETTERS = [
  { letter: 'é', base: 'e', accent: '´' },
  { letter: 'ñ', base: 'n', accent: '˜' },
  { letter: 'ß', base: 's', accent: '"' },
  { letter: 'ł', base: 'l', accent: 'ˇ' },
  { letter: 'й', base: 'и', accent: '˘' },
]

const WAYS = {
  directly: ({ enter }, { letter }) => enter(`a${letter}`),
  'by a dead key': ({ compose }, { letter, accent }) => compose(`a${accent}`, `a${letter}`),
  'with its accent after it': ({ enter }, { letter }) => {
    const [first, mark = ''] = letter.normalize('NFD')
    for (const value of [`a${first}`, `a${first}${mark}`]) enter(value)
  },
  'by a long press': ({ enter }, { letter, base }) => [base, letter].map((one) => enter(`a${one}`)),
  'by an IME': ({ compose }, { letter }) => compose('aj', `a${letter}`),
}

describe.each([...MODE_IDS, 'memory'])('in %s', (mode) => {
  test.each(Object.keys(WAYS))('a letter typed %s is one right key', (way) => {
    for (const one of LETTERS) {
      const field = fieldOf(mode, `a${one.letter}b`)
      field.enter('a')
      WAYS[way](field, one)
      const last = mode === 'sentence' ? 'b' : 'b '
      field.enter(field.element.value + last)
      const board = field.hostsBoard()
      const keys = 2 + last.length
      expect(board.tally).toMatchObject({ words: 1, letters: 3, total: keys, correct: keys })
      expect([board.tally.errors.filter(Boolean), missedLetters(board)]).toEqual([[], {}])
    }
  })
})

test('a dead key’s accent is not marked wrong while it waits, but is if it is left alone', () => {
  const { enter, compose, hostsBoard } = fieldOf('sentence', 'été')
  enter('´', true)
  expect(hostsBoard().tally.total).toBe(0)
  compose()
  expect(hostsBoard().tally).toMatchObject({ total: 1, correct: 0 })
})

test('a plain letter that is deleted and typed again with its accent was a slip', () => {
  const { enter, hostsBoard } = fieldOf('classic', 'été')
  for (const value of ['e', '', 'é', 'été ']) enter(value)
  expect(missedLetters(hostsBoard())).toEqual({ é: 1 })
})

test('a long press mends a slip further back in a sentence, at a cost of two keys', () => {
  const { enter, hostsBoard } = fieldOf('sentence', 'éa b')
  enter('x')
  enter('xa')
  enter('a', false, 0)
  for (const value of ['ea', 'éa']) enter(value, false, 1)
  expect(hostsBoard()).toMatchObject({ buffer: 'éa', tally: { total: 4, correct: 1 } })
})

test('with accents ignored, a sentence marks a plain letter right, and takes ß and ¡ too', async () => {
  const { echo, enter, hostsBoard } = fieldOf('sentence', '¡Süße!', { ignoreAccents: true })
  const words = mount(WordField, { props: { echo, mode: 'sentence' } })
  for (const value of ['¡', 'S', 'Su', 'Suß']) enter(value)
  await flushPromises()
  expect([words.get('.right').text(), hostsBoard().tally.errors]).toEqual(['Süss', []])
  expect(words.attributes()).toMatchObject({ lang: 'fr', dir: 'ltr' })
})

describe('on a device', () => {
  async function device(screen: string, backup?: string) {
    const page = await loadPage()
    const { showEnglish } = await import('../../../src/language/english')
    const { language, shownCatalogue, addSection, showLanguage } =
      await import('../../../src/language/t')
    showEnglish()
    if (backup) {
      const { rowKinds } = await import('../../../src/app/settings/rowKinds')
      const text = readFileSync(`tests/storage/fixtures/${backup}.json`, 'utf8')
      await page.restoreBackup(new Blob([text]), await rowKinds())
    }
    const shown = { ...language.value, tag: screen }
    addSection(shown, 'all', shownCatalogue().messages)
    showLanguage(shown)
    return await import('../../../src/games/typing/ui/setup/choice')
  }

  test.each([
    ['pl', 'pl'],
    ['pt-BR', 'pt-BR'],
    ['ar', 'en'],
  ])('with nothing stored, a screen in %s types %s', async (screen, language) => {
    const { storedSettings } = await device(screen)
    expect(await storedSettings()).toMatchObject({ language, dictionaries: expect.anything() })
  })

  test('a setup and a programme from before there were languages stay English', async () => {
    const { storedSettings } = await device('es', 'backup-1')
    const { plans } = await import('../../../src/games/typing/ui/evening')
    expect(await storedSettings()).toMatchObject({ mode: 'rhythm', language: 'en' })
    expect(await plans.settingsFor({ mode: 'classic' })).toMatchObject({ language: 'en' })
  })

  test('a programme keeps its language, and a ready-made one takes the last', async () => {
    await device('en', 'backup-1-typing-languages')
    const { plans } = await import('../../../src/games/typing/ui/evening')
    const form = plans.formOf(
      typing.setup(dealRace('classic', { more: { language: 'ru' } }).settings),
    )
    expect(await plans.settingsFor(form)).toMatchObject({ language: 'ru' })
    expect((await plans.fill(5, 0)).settings).toMatchObject({ language: 'es', ignoreAccents: true })
  })

  test('only the last of two quick choices reaches the room, and Start waits for its words', async () => {
    const { choose, afterChoice, storedSettings } = await device('en')
    await storedSettings()
    const setup = typing.setup(dealRace('classic').settings)
    const steps: string[] = []
    const configure = ({ language }) => steps.push(language)
    const lobby = { setup: shallowRef(setup), offered: shallowRef(), configure }
    for (const language of ['ru', 'de']) choose({ ...setup, language }, lobby)
    afterChoice(lobby, () => steps.push('start'))
    await vi.waitFor(() => expect(steps).toEqual(['de', 'start']), { timeout: 60_000 })
  })

  test('Records show one language at a time, each with its own keyboard', async () => {
    await device('en', 'backup-1-typing-languages')
    const { default: Records } =
      await import('../../../src/games/typing/ui/records/TypingRecords.vue')
    const screen = mount(Records, { global: { stubs: { RouterLink: RouterLinkStub } } })
    const titles = () => screen.findAll('li h3').map((title) => title.text())
    await vi.waitFor(
      () => expect(titles()).toEqual(['Countdown · 30 s · Español · Ignore accents']),
      { timeout: 60_000 },
    )
    expect(screen.get('.often').text()).toBe('ñ2')
    await screen.get('select').setValue('en')
    expect(titles()).toEqual(['Countdown · 30 s'])
    expect(screen.get('.keyboard').text()).not.toContain('ñ')
  })
})
