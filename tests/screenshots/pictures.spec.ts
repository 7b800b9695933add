// Makes the pictures in docs/images, by playing each game. Run it with `npm run screenshots`.
import type { Page } from '@playwright/test'
import { expectRevealed } from '../app/finale/result'
import * as joust from '../games/joust/play'
import * as spyfall from '../games/spyfall/play'
import * as typing from '../games/typing/play'
import { expect, test } from '../support/fixtures'
import {
  button,
  chooseGame,
  dialog,
  endGame,
  joinRoom,
  openTable,
  startGame,
} from '../support/room'

const NAMES = ['Ada', 'Ben', 'Chiara', 'Dev', 'Emeka']
const MS_PER_WORD = [1300, 900, 1700, 1100, 1500]

/** Types a race to its end as fast as a person does, so that the pictures show likely figures. */
async function typeAtPace(page: Page, msPerWord: number) {
  for (let left = await typing.words(page).count(); left > 0; left--) {
    await page.waitForTimeout(msPerWord)
    await typing.typeWords(page, 1)
  }
}

/** The table with a phone beside it, as one picture. */
async function picture(easel: Page, name: string, table: Page, phone: Page) {
  const images = []
  for (const page of [table, phone]) {
    const bytes = await page.screenshot({ animations: 'disabled' })
    images.push(`<img src="data:image/png;base64,${bytes.toString('base64')}">`)
  }
  await easel.setContent(`<style>
    body { margin: 0 }
    main { display: inline-flex; gap: 24px; padding: 8px }
    img { height: 600px; border: 10px solid #111; border-radius: 28px; outline: 1px solid #555 }
  </style><main>${images.join('')}</main>`)
  await easel.locator('main').screenshot({ path: `docs/images/${name}.png`, omitBackground: true })
}

test('the lobby, each game and the finale are pictured', async ({ devices, browser }) => {
  const easel = await browser.newPage()
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const phones = []
  for (const name of NAMES) {
    const page = await devices.open({ before: joust.fitSensor })
    await joinRoom(page, code, name)
    phones.push({ page, name })
  }
  const pages = phones.map(({ page }) => page)
  await expect(table.getByTestId('seat')).toHaveCount(NAMES.length)
  await picture(easel, 'lobby', table, pages[0])

  await startGame(table)
  await spyfall.catchTheSpy(phones, [table])
  await spyfall.playAnotherRound(table, [table, ...pages])
  await spyfall.readCards(phones)
  await spyfall.allReady(phones, [table])
  let asker = await spyfall.askAloud(phones, [table])
  if ((await spyfall.readCard(asker.page)).spy) asker = await spyfall.askAloud(phones, [table])
  await picture(easel, 'spyfall', table, asker.page)
  await endGame(table)

  await joust.setUpJoust(table)
  await startGame(table)
  await joust.getReady(...pages)
  await joust.expectPlaying(pages[0])
  await joust.shakeToDeath(pages[2])
  await picture(easel, 'joust', table, pages[0])
  for (const at of [4, 0, 3]) await joust.shakeToDeath(pages[at])
  await joust.readScoreboard(table, NAMES.length)
  await endGame(table)

  await chooseGame(table, 'Typing')
  await typing.chooseMode(table, 'Speed Run')
  await startGame(table)
  await typing.beginRace(pages)
  const race = Promise.all(pages.map((page, index) => typeAtPace(page, MS_PER_WORD[index])))
  await table.waitForTimeout(12_000)
  await picture(easel, 'typing', table, pages[0])
  await race
  await expect(button(table, 'Back to lobby')).toBeVisible()

  await button(table, 'Menu').click()
  await button(dialog(table, /^Room /), 'End the evening').click()
  for (const page of [table, pages[1]]) await expectRevealed(page)
  await picture(easel, 'finale', table, pages[1])
})
