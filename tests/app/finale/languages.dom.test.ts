import 'fake-indexeddb/auto'
import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, expect, test, vi } from 'vitest'
import { summaryCsv } from '../../../src/app/evening/summaryCsv'
import { Brush } from '../../../src/app/finale/brush'
import { programmeTitle } from '../../../src/app/programme/readyMade'
import { programmeRows } from '../../../src/app/programme/saved'
import SaveProgramme from '../../../src/app/programme/SaveProgramme.vue'
import { findLanguage } from '../../../src/language/load'
import { addSection, language, showLanguage, shownCatalogue, t } from '../../../src/language/t'
import { readRow } from '../../../src/storage/rows'

enableAutoUnmount(afterEach)

/** A right-to-left language that has these messages of its own, and English for the rest. */
function showArabic(own: Record<string, string>) {
  const arabic = findLanguage('ar')!
  addSection(arabic, 'app', [...shownCatalogue().messages, ...Object.entries(own)])
  showLanguage(arabic)
}

test('the CSV is in English, with no direction marks, whatever the screen is in', async () => {
  showArabic({ 'typing-title': 'كتابة', 'finale-comeback': 'أفضل عودة' })
  const standing = { name: 'ليلى', number: 1, place: 1, points: 4, byHand: 0, own: true }
  const csv = await summaryCsv(
    { matches: [{ game: 'typing', weight: 2 }], standings: [{ ...standing, matches: [4] }] },
    ({ name }) => `${t('finale-comeback')}: ${t('evening-winner', { name })}`,
  )
  expect(csv.split('\r\n')).toEqual([
    '\ufeffPlace,Name,Points,1. Typing (double),Awards',
    '1,ليلى,4,4,Best comeback: ليلى wins the evening',
    '',
  ])
  expect(language.value.tag).toBe('ar')
})

test('a ready-made programme’s name is translated, and a typed one is not', () => {
  showArabic({ 'programme-name-quick': 'سهرة سريعة' })
  expect(['A quick one', 'Fridays'].map(programmeTitle)).toEqual(['سهرة سريعة', 'Fridays'])
})

test('a ready-made programme is saved under the name that every language knows', async () => {
  showArabic({ 'programme-name-quick': 'سهرة سريعة' })
  const sheet = mount(SaveProgramme, {
    props: { suggested: 'A quick one', lines: [{ game: 'typing', rounds: 1, status: 'waiting' }] },
    global: { stubs: { AppSheet: { template: '<div><slot /></div>' } } },
  })
  expect(sheet.get('input').element.value).toBe('سهرة سريعة')
  await sheet.get('form').trigger('submit')
  await expect
    .poll(() => readRow(programmeRows, 'a quick one'), { timeout: 60_000 })
    .toMatchObject({ name: 'A quick one' })
})

test.each([
  ['ltr', 100, 100],
  ['rtl', 600, 900],
] as const)('the picture is laid out %s, and its text is drawn whole', (direction, boxX, textX) => {
  const context = {
    ...{ canvas: { width: 1000 }, measureText: () => ({ width: 50 }) },
    ...{ beginPath() {}, fill() {}, roundRect: vi.fn(), fillText: vi.fn() },
  }
  const brush = new Brush(context, direction)
  brush.box(100, 0, 300, 40, '#fff')
  brush.text('ليلى حسن', 100, 20, { size: 20, colour: '#000', align: 'start', within: 300 })
  expect(context).toMatchObject({ direction, textAlign: 'start' })
  expect(context.roundRect.mock.calls).toEqual([[boxX, 0, 300, 40, 0]])
  expect(context.fillText.mock.calls).toEqual([['ليلى حسن', textX, 20, 300]])
})
