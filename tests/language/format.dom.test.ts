import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { h, nextTick } from 'vue'
import { readLanguages } from '../../build/messages/read'
import { bestOf } from '../../src/language/language'
import { t } from '../../src/language/t'
import AppSentence from '../../src/ui/AppSentence.vue'
import { compareText, formatDate, formatNumber, listNames, ordinal } from '../../src/ui/format'
import { inLanguage } from '../support/messages'

const fenced = (text: string) => `\u2068${text}\u2069`
const waiting = (names: string) => t('waiting-for', { who: 'others', names })

test.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'fr-CA', 'en'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['AR_eg'], 'ar'],
  [['nl', 'tlh'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, tag) => {
  expect(
    bestOf(
      wanted,
      readLanguages().map(({ tag }) => tag),
    ),
  ).toBe(tag)
})

test('a name keeps its direction inside a sentence of the other', () => {
  expect([waiting('Ann'), waiting('ليلى')]).toEqual([
    'Waiting for Ann',
    `Waiting for ${fenced('ليلى')}`,
  ])
  expect(listNames(['ليلى', 'عمر'])).toBe(`${fenced('ليلى')} and ${fenced('عمر')}`)
  inLanguage('ar')
  expect(waiting('Ann 2')).toContain(fenced('Ann 2'))
})

test('a name that looks like a part stays a name', () => {
  expect(waiting('{who} $& {names}')).toBe('Waiting for {who} $& {names}')
})

test('lists, numbers, dates and order follow the language', () => {
  const day = new Date(2027, 0, 2).getTime()
  const all = () => [listNames(['A', 'B', 'C']), formatNumber(12345.5, 1), formatDate(day)]
  inLanguage('de')
  expect(all()).toEqual(['A, B und C', '12.345,5', '2. Januar 2027'])
  inLanguage('ja')
  expect(all()).toEqual(['A、B、C', '12,345.5', '2027年1月2日'])
  inLanguage('ar')
  expect(all().slice(1)).toEqual(['12,345.5', '2 يناير 2027'])
  inLanguage('pl')
  expect(['Zoo', 'Łódź', 'Most', 'Lotnisko'].sort(compareText).join()).toBe(
    'Lotnisko,Łódź,Most,Zoo',
  )
})

test('English counts places by its own rule', () => {
  expect([1, 2, 3, 4, 11, 12, 21].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 21st')
})

test('a sentence holds an element where its language puts it, and follows a change', async () => {
  const props = { message: 'waiting-for', parts: { who: 'others' } } as const
  const line = mount(() => h('p', h(AppSentence, props, { names: () => h('b', 'Ann') })))
  expect([line.text(), line.get('b').text()]).toEqual(['Waiting for Ann', 'Ann'])
  inLanguage('ja')
  await nextTick()
  expect(line.text()).toBe(waiting('Ann'))
  expect(line.text()).toMatch(/^Ann/)
})
