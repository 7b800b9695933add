import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  addBot,
  button,
  chooseGame,
  hostRoom,
  joinRoom,
  openTable,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { beginRace, chooseMode, field, figure, readWords, result, typeWords } from './play'

const lane = (page: Page, name: string) => page.getByTestId('lane').filter({ hasText: name })

test('a table and three phones rank rightly, though one phone reloads halfway', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const join = async (name: string) => {
    const phone = await devices.open({ size: 'phone' })
    await joinRoom(phone, code, name)
    return phone
  }
  const [ann, bo, cy] = [await join('Ann'), await join('Bo'), await join('Cy')]
  await expect(table.getByTestId('seat')).toHaveCount(3)
  await chooseGame(table, 'Typing')
  await chooseMode(table, 'Speed Run', '10 words')
  await expect(ann.getByText('Speed Run · 10 words')).toBeVisible()
  await shot(table, 'typing-lobby')
  await startGame(table)
  await expect(button(ann, "I'm ready")).toBeVisible()
  await expectAccessible(ann)
  await shot(ann, 'typing-ready')
  const list = await beginRace([ann, bo, cy])
  expect(await readWords(cy)).toEqual(list)

  await typeWords(bo, 5)
  await typeWords(cy, 2)
  await expect(lane(table, 'Bo')).toContainText('5 words')
  await expect(cy.getByTestId('place')).toHaveText('2nd of 3')
  await bo.reload()
  expect(await readWords(bo)).toEqual(list.slice(5))
  await expectAccessible(table)
  await shot(table, 'typing-lanes')
  await shot(cy, 'typing-racing')

  // The others have 60 s from the first finish, so each has only a word left by then.
  await typeWords(cy, 7)
  await typeWords(ann, 9)
  for (const [phone, name] of [
    [bo, 'Bo'],
    [cy, 'Cy'],
    [ann, 'Ann'],
  ] as const) {
    await typeWords(phone, Infinity)
    await expect(lane(table, name)).toContainText(/\d\d:\d\d\.\d{3}/)
  }
  await expect(lane(table, 'Cy')).toContainText(await figure(cy, 'Time').innerText())
  await expect(table.getByRole('heading', { name: 'Bo wins' })).toBeVisible()
  await expect(table.getByTestId('lane')).toHaveText([/^1st\s*Bo/, /^2nd\s*Cy/, /^3rd\s*Ann/])
  await expect(ann.getByTestId('place')).toHaveText('3rd of 3')
  await expectAccessible(bo)
  await shot(table, 'typing-standings')
  await shot(bo, 'typing-race-result')

  await bo.reload()
  await expect(result(bo)).toContainText('New record! Your first.')
  await expect(figure(bo, 'Accuracy')).toHaveText('100%')
})

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible()
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
  }
  throw new Error(`Tab never reaches ${target}`)
}

test('a race against a bot is played by keyboard alone', async ({ devices }) => {
  const host = await devices.open({ size: 'tablet' })
  const press = async (name: string) => {
    await tabTo(host, button(host, name))
    await host.keyboard.press('Enter')
  }
  await hostRoom(host, 'Ann')
  await chooseGame(host, 'Typing')
  await addBot(host)

  await tabTo(host, host.getByRole('radio', { name: 'Countdown', exact: true }))
  await host.keyboard.press('ArrowDown')
  await tabTo(host, host.getByRole('radio', { name: '25 words' }))
  await host.keyboard.press('ArrowDown')
  await expect(host.getByRole('radio', { name: '50 words' })).toBeChecked()
  await press('Start')
  await press('Skip')
  await expect(button(host, "I'm ready")).toBeFocused()
  await host.keyboard.press('Enter')
  const list = await readWords(host)
  expect(list).toHaveLength(50)

  await host.keyboard.press('Escape')
  await expect(host.getByTestId('word')).toHaveCount(0)
  await tabTo(host, button(host, 'Resume').first())
  await host.keyboard.press('Enter')
  await readWords(host)
  await expect(host.getByTestId('place')).toHaveText('2nd of 2')
  await field(host).pressSequentially(`${list[49]}\n`)
  await host.keyboard.insertText(`${list.slice(0, 49).join(' ')} `)
  await expect(figure(host, 'Words removed')).toHaveText('50')

  await press('Finish now')
  await press('Finish race')
  await expect(host.getByTestId('place')).toHaveText('1st of 2')
  await press('Back to lobby')
  await expect(host.getByTestId('lobby')).toBeVisible()
})
