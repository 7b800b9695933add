import type { Page } from '@playwright/test'
import { packForLink } from '../../../src/games/kit/files/link'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button } from '../../support/room'
import { shot } from '../../support/shots'
import { field, figure, readWords, result, startSolo } from './play'

/** Each letter, with the key that is held for it and the accent that a dead key shows. */
const LETTERS = [
  ['é', 'e', '´'],
  ['ñ', 'n', '˜'],
  ['ß', 's', '"'],
  ['ł', 'l', 'ˇ'],
  ['й', 'и', '˘'],
]

async function waysToType(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  const insert = (text: string) => cdp.send('Input.insertText', { text })
  const compose = (text: string) =>
    cdp.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
  return {
    direct: ([letter]: string[]) => insert(letter),
    async deadKey([letter, , accent]: string[]) {
      await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' })
      await compose(accent)
      await insert(letter)
    },
    async decomposed([letter]: string[]) {
      for (const part of letter.normalize('NFD')) await insert(part)
    },
    async longPress([letter, base]: string[]) {
      await insert(base)
      await field(page).evaluate((input: HTMLInputElement) =>
        input.setSelectionRange(input.value.length - 1, input.value.length),
      )
      await insert(letter)
    },
    async ime([letter]: string[]) {
      for (const text of ['j', letter]) await compose(text)
      await insert(letter)
    },
  }
}

for (const mode of ['classic', 'sentence']) {
  test(`in ${mode}, a letter is one right key however it is typed`, async ({ devices }) => {
    const words = [...'abcde'].map((first) => `${first}éñßłй`)
    const run = packForLink(JSON.stringify({ version: 2, mode, amount: 1, language: 'fr', words }))
    const page = await devices.open({ path: `/solo?run=${run}` })
    await button(page, 'Take it on').click()
    await readWords(page)
    for (const [index, type] of Object.values(await waysToType(page)).entries()) {
      await page.keyboard.type(words[index][0])
      for (const letter of LETTERS) await type(letter)
      await page.keyboard.press('Space')
    }
    await expect(figure(page, 'Total keys')).toHaveText(mode === 'sentence' ? '34' : '35')
    await expect(figure(page, 'Accuracy')).toHaveText('100%')
    await expect(page.getByTestId('mistyped')).toBeHidden()
  })
}

test('Polish is typed without its accents, and has records of its own', async ({ devices }) => {
  const page = await devices.open({ size: 'small', path: '/solo' })
  const language = page.getByLabel('Typing language')
  await language.selectOption('Polski')
  await page.getByRole('switch', { name: 'Ignore accents' }).check()
  await expectAccessible(page)
  await shot(page, 'typing-language')
  const words = await startSolo(page, 'Speed Run', '25 words')
  await expect(page.getByLabel('Words to type')).toHaveAttribute('lang', 'pl')
  await shot(page, 'typing-polish')
  const plain = words.join(' ').normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l')
  await page.keyboard.insertText(`${plain} `)
  await expect(figure(page, 'Accuracy')).toHaveText('100%')
  await expect(result(page)).toContainText('New record')

  await button(page, 'Another mode').click()
  await expect(page.getByText('Your record:')).toBeVisible()
  await language.selectOption('English')
  await expect(page.getByText('No record here yet')).toBeVisible()
  const records = page.getByRole('link', { name: 'Records' })
  // Apart from the click, which could otherwise be dropped as the second of a double tap.
  await records.scrollIntoViewIfNeeded()
  await records.click()
  const name = 'Speed Run · 25 words · Polski · Ignore accents'
  await expect(page.getByRole('heading', { name })).toBeVisible()
  await expect(page.getByTestId('missed-keys')).toContainText('ł')
  await shot(page, 'typing-records-polish')
})
