import type { Page } from '@playwright/test'
import { secondsLeft, seatPhones } from '../games/spyfall/party'
import { allReady, choices, expectPhase, findAsker, takeDevice } from '../games/spyfall/play'
import { openSolo, startSolo, words } from '../games/typing/play'
import { expect, test } from '../support/fixtures'
import { addLocalPlayer, button, dialog, hostRoom, startGame } from '../support/room'
import { doubleTap } from '../support/taps'

const tapTwice = (page: Page, name: string) => doubleTap(button(page, name))

/** The room answers these only after it has taken every tap before them. */
async function settle(page: Page) {
  await button(page, 'Pause').click()
  await button(page, 'Resume').click()
  await expect(button(page, 'Pause')).toBeVisible()
}

test('on phones, no second tap lands on what the first brought up', async ({ devices }) => {
  const host = await devices.open()
  const phones = [
    { page: host, name: 'Ann' },
    ...(await seatPhones(devices, await hostRoom(host, 'Ann'), ['Ben', 'Cy'])),
  ]
  await startGame(host)
  await tapTwice(host, 'Show card')
  await expect(host.getByTestId('card')).toBeVisible()
  await allReady(phones)

  const asker = await findAsker(phones)
  await doubleTap(choices(asker.page).getByRole('button').first())
  await expect(choices(asker.page)).toBeHidden()
  await expect(asker.page.locator('[aria-pressed="true"]')).toHaveCount(0)

  await tapTwice(host, 'End this round')
  await tapTwice(host, 'End round')
  await settle(host)
  await expectPhase([host], 'result')

  await tapTwice(host, 'Change game')
  await host.getByLabel('Sit out').check()
  await expect(host.getByTestId('seat').first()).toContainText('Sitting out')
})

for (const [shape, viewport] of [
  ['upright', { width: 390, height: 844 }],
  ['on its side', { width: 844, height: 390 }],
] as const) {
  test(`on one phone ${shape}, a double tap skips no cover and adds no time`, async ({
    devices,
  }) => {
    const page = await devices.open()
    await page.setViewportSize(viewport)
    await hostRoom(page, 'Ann')
    await addLocalPlayer(page, 'Bob', 'Cy')
    await tapTwice(page, 'Start')
    for (const [at, name] of ['Next', 'Next', 'Play'].entries()) {
      await expect(page.getByTestId('teaching')).toContainText(`${at + 1} of 3`)
      await tapTwice(page, name)
    }
    for (const name of ['Ann', 'Bob', 'Cy']) {
      await expect(page.getByTestId('pass')).toContainText(`Pass to ${name}`)
      await tapTwice(page, `I am ${name}`)
      await expect(button(page, 'Show card')).toBeVisible()
      await tapTwice(page, "I'm ready")
    }
    await tapTwice(page, 'My card')
    await tapTwice(page, 'Bob')
    await takeDevice(page, 'Bob')
    await tapTwice(page, 'Hand it back')
    await settle(page)
    expect(await secondsLeft(page)).toBeLessThanOrEqual(8 * 60)
    await expectPhase([page], 'questions')
  })
}

test('a stepper takes both taps', async ({ devices }) => {
  const page = await devices.open()
  await hostRoom(page, 'Ann')
  await button(page, 'Joust').click()
  await tapTwice(page, 'Increase rounds')
  await expect(page.getByRole('spinbutton', { name: 'Rounds', exact: true })).toHaveValue('5')
})

test('Back in a solo run asks first, with the clock stopped', async ({ devices }) => {
  const page = await devices.open()
  await openSolo(page)
  const dealt = await startSolo(page, 'Classic')
  await tapTwice(page, 'Back')
  await expect(words(page)).toHaveCount(0)
  await dialog(page, 'Give up this run?').getByRole('button', { name: 'Cancel' }).click()
  await expect(words(page)).toHaveText(dealt)
  await page.evaluate(() => history.back())
  await button(page, 'Give up').click()
  await expect(page.getByRole('link', { name: 'Play solo' })).toBeVisible()
})
