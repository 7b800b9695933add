import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { moveRoom } from '../../support/moving'
import { addLocalPlayer, button, closeSheet, dialog, hostRoom, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import { expectNoScrolling, seatPhones } from './party'
import { configure, expectPhase, expectResult, readCard, takeDevice, type Card } from './play'

const SHARING = ['Ben', 'Kit', 'Lee']

/** Each takes the phone in turn, and finds no card on it. */
async function cardsOn(phone: Page) {
  const cards: Card[] = []
  for (const name of SHARING) {
    await button(phone, 'My card').click()
    await button(dialog(phone, 'On this device'), name).click()
    await takeDevice(phone, name)
    await expect(phone.getByTestId('card')).toHaveCount(0)
    cards.push(await readCard(phone))
    await button(phone, 'Hand it back').click()
    await expect(phone.getByTestId('card')).toHaveCount(0)
  }
  return cards
}

test('a guest’s phone carries two more seats through a reload and a move', async ({ devices }) => {
  const hana = await devices.open()
  const [{ page: ben }, cy] = await seatPhones(devices, await hostRoom(hana, 'Hana'), ['Ben', 'Cy'])
  await addLocalPlayer(ben, 'Kit', 'Lee')
  await expect(hana.getByTestId('seat').last()).toContainText('On Ben’s phone')
  await startGame(hana)
  const dealt: Card[] = []
  for (const name of SHARING) {
    await takeDevice(ben, name)
    dealt.push(await readCard(ben))
    await button(ben, "I'm ready").click()
  }
  expect(new Set(dealt.map(({ role }) => role)).size).toBe(3)
  for (const page of [hana, cy.page]) await button(page, "I'm ready").click()

  await button(ben, 'My card').click()
  await button(dialog(ben, 'On this device'), 'Kit').click()
  await takeDevice(ben, 'Kit')
  await readCard(ben)
  await ben.reload()
  await expect(button(ben, 'My card')).toBeVisible()
  expect(await cardsOn(ben)).toEqual(dealt)

  await moveRoom(hana, cy, [ben])
  expect(await cardsOn(ben)).toEqual(dealt)
  for (const page of [hana, cy.page]) await expect(button(page, 'My card')).toBeHidden()
})

test('on one device a show of hands is suggested, and takes two taps', async ({ devices }) => {
  const page = await devices.open({ size: 'small' })
  await shot(page, 'home-small')
  await page.getByRole('link', { name: 'Spyfall on one phone' }).click()
  await page.getByLabel('Your name').fill('Ann')
  await button(page, 'Open room').click()
  await expect(page.getByLabel('Their name')).toBeInViewport()
  await shot(page, 'one-phone')
  await closeSheet(page)
  const hands = page.getByRole('switch', { name: 'Show of hands' })
  await expect(hands).toBeHidden()
  await addLocalPlayer(page, 'Ben', 'Cy', 'Di')
  await expect(hands).not.toBeChecked()
  await configure(page, { on: ['Show of hands', 'Wrong accusation loses'] })
  await startGame(page)
  await button(page, 'Begin without waiting').click()

  await button(page, 'Call a vote').click()
  await expectPhase([page], 'vote')
  await shot(page, 'hands')
  await expectNoScrolling(page)
  await button(page, 'Nobody').click({ trial: true })
  await expectAccessible(page)
  await button(page, 'Nobody').click()
  await expectPhase([page], 'questions')

  await button(page, 'Call a vote').click()
  await button(page, 'Cy').click()
  await expectResult([page], /caught the spy|fell on Cy/)
})
