import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import type { Dictionaries, ModeId } from '../../../src/games/typing/rules/settings'
import TypingStage from '../../../src/games/typing/ui/stage/TypingStage.vue'
import { phoneOf } from './phone'
import { dealRace, startRace } from './race'

const FEW: Dictionaries = {
  short: ['cat', 'car', 'dog'],
  medium: [],
  long: [],
  sentences: ["It's on, Al."],
}

enableAutoUnmount(afterEach)
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function stageOf(mode: ModeId, dictionaries?: Dictionaries, waitMs = 3000) {
  const race = dealRace(mode, { dictionaries })
  race.act('s1', { type: 'ready' })
  const phone = phoneOf(race)
  const redrawn: string[] = []
  const stage = mount(TypingStage, {
    props: { match: phone.match },
    attachTo: document.body,
    global: {
      mixins: [
        {
          updated() {
            redrawn.push(this.$options.__name)
          },
        },
      ],
    },
  })
  const input = stage.get('input')
  const wait = async (ms: number) => {
    phone.pass(ms)
    await vi.advanceTimersByTimeAsync(100)
    phone.deliver()
    await vi.advanceTimersByTimeAsync(0)
  }
  const enter = async (value: string, init: InputEventInit = {}) => {
    input.element.value = value
    input.element.dispatchEvent(new InputEvent('input', init))
    await stage.vm.$nextTick()
  }
  const texts = (selector: string) => stage.findAll(selector).map((part) => part.text())
  await wait(waitMs)
  return { race, stage, input, wait, enter, texts, redrawn, ...phone }
}

test('the words appear when the countdown ends, and nothing typed before counts', async () => {
  const { texts, enter, wait, input, race } = await stageOf('classic', FEW, 1500)
  await enter('c')
  expect([texts('.count'), texts('[data-testid=word]'), input.element.value]).toEqual([
    ['2'],
    [],
    '',
  ])
  await wait(1500)
  expect(texts('[data-testid=word]')).toEqual(race.left())
  expect(document.activeElement).toBe(input.element)
})

test('a page that opens in mid-run has its field focused and its buffer back', async () => {
  const race = startRace('classic')
  race.send('zz')
  const stage = mount(TypingStage, {
    props: { match: phoneOf(race).match },
    attachTo: document.body,
  })
  await stage.vm.$nextTick()
  const { element } = stage.get('input')
  expect([document.activeElement, element.value]).toEqual([element, 'zz'])
})

test('every word that starts with the buffer is lit, and a wrong letter shows as wrong', async () => {
  const { texts, enter, input } = await stageOf('classic', FEW)
  await enter('ca')
  expect(texts('.lit').sort()).toEqual(['car', 'cat'])
  await enter('cax')
  expect(texts('[data-slip="x"]').sort()).toEqual(['r', 't'])
  expect(input.attributes('aria-invalid')).toBe('true')
  expect(input.attributes('style')).toMatch(/--from: 2;\s*--length: 1/)
})

test('Enter removes the word and leaves its place empty', async () => {
  const { texts, enter, input, race } = await stageOf('classic', FEW)
  const [first, second, third] = race.left()
  await enter(second!)
  await input.trigger('keydown', { key: 'Enter' })
  expect([texts('.word'), input.element.value]).toEqual([[first, '', third], ''])
})

test('a letter lights its word, and redraws no component', async () => {
  const { enter, redrawn, texts } = await stageOf('rhythm')
  redrawn.length = 0
  await enter(texts('.current')[0]![0]!)
  expect([redrawn, texts('.lit')]).toEqual([[], texts('.current')])
})

describe('a phone’s keyboard', () => {
  test('may rewrite the word that it composes, with a capital, at no cost', async () => {
    const { enter, input, wait, race } = await stageOf('classic', FEW)
    for (const text of ['d', 'Do', 'Do1', 'Do', 'Dog']) {
      await enter(text, { isComposing: true })
      expect(input.element.value).toBe(text)
    }
    await enter('Dog ')
    await input.trigger('compositionend')
    await wait(0)
    expect(race.board().tally).toMatchObject({ words: 1, total: 4, correct: 4 })
  })

  test('may swap a word for a suggestion, or send several words', async () => {
    const { enter, input, wait, race } = await stageOf('classic', FEW)
    await enter('cs', { isComposing: true })
    await enter('cat dog ca')
    await wait(0)
    expect([race.left(), input.element.value]).toEqual([['car'], 'ca'])
  })

  test('may hold the space in its composition, and the word is removed once', async () => {
    const { enter, input, wait, race } = await stageOf('classic', FEW)
    await enter('dog ', { isComposing: true })
    await wait(100)
    expect(input.element.value).toBe('dog ')
    await enter('dog ', { isComposing: true })
    await input.trigger('compositionend')
    await wait(0)
    expect([input.element.value, race.board().tally]).toMatchObject(['', { words: 1, total: 4 }])
  })

  test('may replace what it composes, which is no error, though deleting a slip is', async () => {
    const { enter, input, wait, race } = await stageOf('classic', FEW)
    for (const text of ['dig', 'cot', 'cat']) await enter(text, { isComposing: true })
    await wait(0)
    expect(race.board().tally).toMatchObject({ total: 3, correct: 3, errors: [0] })
    for (const text of ['catx', 'cat']) await enter(text, { isComposing: true })
    await input.trigger('compositionend')
    await wait(0)
    expect(race.board().tally).toMatchObject({ total: 5, correct: 3 })
  })

  test('keeps the letters, and not the space, when a word fails', async () => {
    const { enter, input } = await stageOf('classic', FEW)
    await enter('Ca. ')
    expect(input.element.value).toBe('ca')
  })
})

test('paste and drop are refused', async () => {
  const { enter, input } = await stageOf('classic', FEW)
  for (const name of ['paste', 'drop']) {
    expect(input.element.dispatchEvent(new Event(name, { cancelable: true }))).toBe(false)
  }
  await enter('ca', { inputType: 'insertFromPaste' })
  expect(input.element.value).toBe('')
})

test('a sentence is marked by position, and the field holds the word in hand', async () => {
  const { enter, input, texts } = await stageOf('sentence', FEW)
  await enter('It’s Xn')
  expect([texts('.right'), texts('.word .wrong')]).toEqual([["It's", 'n'], ['o']])
  expect([texts('[data-testid=word]'), input.element.value]).toEqual([['on,', 'Al.'], 'Xn'])
})

test('a slip in a sentence is mended where the caret is, with two keys', async () => {
  const { enter, input, wait, race } = await stageOf('sentence', FEW)
  await enter("Xt's on")
  for (const [value, caret] of [
    ["t's on", 0],
    ["It's on", 1],
  ] as const) {
    input.element.value = value
    input.element.setSelectionRange(caret, caret)
    await input.trigger('input')
  }
  await enter('on, Al.')
  await wait(0)
  expect(race.board()).toMatchObject({ end: { how: 'finished' }, tally: { total: 14 } })
})

test('the delete icon deletes', async () => {
  const { enter, input, stage } = await stageOf('classic', FEW)
  await enter('cx')
  await stage.get('[aria-label="Delete a letter"]').trigger('click')
  expect(input.element.value).toBe('c')
})

test('Countdown shows tenths, and is urgent under 10 s', async () => {
  const { wait, texts } = await stageOf('countdown')
  await wait(50_000)
  expect([texts('[data-testid=clock]'), texts('.urgent')]).toEqual([['10.0'], []])
  await wait(1)
  expect(texts('.urgent')).toEqual(['9.9'])
})

test('Speed Run shows MM:SS.mmm', async () => {
  const { wait, texts } = await stageOf('speedRun')
  await wait(61_007)
  expect(texts('[data-testid=clock]')).toEqual(['01:01.007'])
})

test('the bar is green, yellow under 60% and red under 30%', async () => {
  const { wait, stage } = await stageOf('rhythm')
  const colours = []
  for (const ms of [800, 1, 599, 1]) {
    await wait(ms)
    colours.push(stage.get('.bar > div').classes()[0])
  }
  expect(colours).toEqual(['green', 'yellow', 'yellow', 'red'])
})

test('a pause hides the words, and gives back the buffer', async () => {
  const { match, enter, wait, texts } = await stageOf('classic', FEW)
  await enter('d')
  match.paused.value = true
  await enter('do')
  expect(texts('.word')).toEqual([])
  match.paused.value = false
  await wait(0)
  expect(texts('.lit .right')).toEqual(['d'])
})
