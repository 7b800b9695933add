import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button, closeSheet } from '../../support/room'
import { shot } from '../../support/shots'
import {
  chooseMode,
  field,
  figure,
  openSolo,
  readWords,
  result,
  startSolo,
  typeAgainstClock,
  typeToResult,
  typeWords,
  words,
} from './play'

/** What is left of a 360×640 phone above its keyboard and below its address bar. */
const ABOVE_KEYBOARD = { width: 360, height: 290 }

/** Types as an Android keyboard does: a growing composition, then the whole word, and no key events. */
async function androidKeyboard(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  const compose = (text: string) =>
    cdp.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    })
  const commit = (text: string) => cdp.send('Input.insertText', { text })
  return { compose, commit }
}

async function playRhythmMaster(page: Page) {
  await chooseMode(page, 'Rhythm Master', 'Relaxed')
  const typed = typeAgainstClock(page, 52)
  await button(page, 'Start').click()
  const screens = await typed
  expect([0, 40, 41, 52].map((removed) => screens[removed]!.length)).toEqual([50, 10, 29, 18])
  expect(new Set(screens.map((screen) => screen[0]!.text)).size).toBe(53)

  await expect(result(page).getByRole('heading', { level: 2 })).toHaveText('Game Over')
  await expect(figure(page, 'Streak')).toHaveText('52')
  await expect(figure(page, 'Level')).toHaveText('5')
  await expect(result(page)).toContainText('New record')
  await shot(page, 'typing-rhythm-result')
}

test('Countdown and Rhythm Master go past a refill, and end by their clocks', async ({
  devices,
}) => {
  const page = await devices.open({ size: 'tablet', path: '/solo' })
  await chooseMode(page, 'Countdown', '30 s')
  const typed = typeAgainstClock(page, 22)
  await button(page, 'Start').click()
  const screens = await typed
  expect([0, 20, 21].map((removed) => screens[removed]!.length)).toEqual([30, 10, 29])
  expect(screens[21]!.slice(0, 9)).toEqual(screens[0]!.slice(21))
  await shot(page, 'typing-countdown')

  // Another device plays while this one's time runs out.
  await playRhythmMaster(await devices.open({ size: 'phone', path: '/solo' }))

  await expect(result(page).getByRole('heading', { level: 2 })).toHaveText('Time’s up')
  await expect(figure(page, 'Words removed')).toHaveText('22')
  await expect(figure(page, 'Time')).toHaveText('00:30.000')
  await shot(page, 'typing-countdown-result')
})

test('a phone plays Classic and Sentence by composition, above its keyboard', async ({
  devices,
}) => {
  const page = await devices.open({ size: 'small', path: '/solo' })
  await chooseMode(page, 'Classic')
  await expectAccessible(page)
  await shot(page, 'typing-menu')
  const list = await startSolo(page, 'Classic')
  expect(list).toHaveLength(20)
  await page.setViewportSize(ABOVE_KEYBOARD)
  const { compose, commit } = await androidKeyboard(page)

  // The words are drawn by chance, and a letter that began one would count as a correct key.
  const stray = [...'abcdefghijklmnopqrstuvwxyz'].find((a) => !list.some((word) => word[0] === a))
  await compose(`${stray.toUpperCase()}x`)
  await expect(field(page)).toHaveAttribute('aria-invalid', 'true')
  await expectAccessible(page)
  await compose('')
  for (const [index, word] of list.entries()) {
    const capitalised = word[0]!.toUpperCase() + word.slice(1)
    if (index % 6 === 0) {
      for (const part of [words(page).first(), page.getByTestId('clock'), field(page)]) {
        await expect(part).toBeInViewport({ ratio: 0.95 })
      }
    }
    // Every other word is tapped among the suggestions, and arrives whole with its space.
    if (index % 2 === 0) await compose(capitalised.slice(0, 2))
    if (index === 6) await shot(page, 'typing-keyboard')
    await commit(`${capitalised} `)
  }
  await expect(figure(page, 'Words removed')).toHaveText('20')
  await expect(figure(page, 'Correct keys')).toHaveText(String(list.join(' ').length + 1))

  await page.setViewportSize({ width: 360, height: 640 })
  await button(page, 'Another mode').click()
  const sentence = (await startSolo(page, 'Sentence')).join(' ')
  const curly = sentence.replaceAll("'", '’').replaceAll('"', '”').replaceAll('-', '–')
  for (const [index, word] of curly.split(/(?<= )/).entries()) {
    await compose(word.trim())
    if (index === 3) await shot(page, 'typing-sentence')
    await commit(word)
  }
  await expect(figure(page, 'Accuracy')).toHaveText('100%')
  await expect(figure(page, 'Total keys')).toHaveText(String(sentence.length))
  await expectAccessible(page)
  await shot(page, 'typing-sentence-result')
})

test('a Speed Run record outlasts a reload with no server, and a slower run', async ({
  devices,
  server,
}) => {
  const page = await devices.open({ size: 'phone' })
  await expect(page.getByTestId('offline-ready')).toBeVisible()
  await openSolo(page)
  expect(await startSolo(page, 'Speed Run', '10 words')).toHaveLength(10)
  await typeToResult(page)
  await expect(result(page)).toContainText('New record')
  const record = await figure(page, 'Time').innerText()

  await server.stop()
  await page.reload()
  await expect(page.getByText(`Your record: ${record}`)).toBeVisible()
  await button(page, 'Start').click()
  await typeWords(page, 3)
  await expect(page.getByRole('definition').first()).toHaveText(record)
  await shot(page, 'typing-speed-run')

  await page.keyboard.press('Escape')
  await expect(button(page, 'Resume')).toBeFocused()
  await expect(words(page)).toHaveCount(0)
  await expectAccessible(page)
  await shot(page, 'typing-pause')
  await page.keyboard.press('Enter')
  expect(await readWords(page)).toHaveLength(7)

  // MM:SS.mmm sorts as text. The second after the record's is safely past it.
  const seconds = async () => (await page.getByTestId('clock').textContent())!.slice(0, 5)
  await expect.poll(async () => (await seconds()) > record).toBe(true)
  await typeToResult(page)
  await expect(result(page)).toContainText(`behind your record of ${record}`)
  await shot(page, 'typing-speed-result')

  await expect(result(page).locator('kbd.armed')).toBeAttached()
  await page.keyboard.press('Enter')
  await expect(result(page)).toBeHidden()
  await button(page, 'Pause').click()
  await page.getByRole('link', { name: 'Home' }).click()
  await page.getByRole('link', { name: 'Records' }).click()
  const card = page.getByRole('listitem').filter({ hasText: 'Speed Run · 10 words' })
  await expect(card).toContainText(record)
  await expect(card.getByRole('img')).toHaveAccessibleName(/2 runs/)
  await expectAccessible(page)
  await shot(page, 'typing-records')
})

test('a run stands still while its rules are read', async ({ devices }) => {
  const page = await devices.open({ path: '/solo' })
  await startSolo(page, 'Countdown', '30 s')
  const clock = page.getByTestId('clock')
  await button(page, 'How to play').click()
  await expect(words(page)).toHaveCount(0)
  const stoppedAt = await clock.textContent()
  await page.waitForTimeout(2000)
  expect(await clock.textContent()).toBe(stoppedAt)
  await closeSheet(page)
  await typeWords(page, 1)
  await expect(clock).not.toHaveText(stoppedAt!)
})
