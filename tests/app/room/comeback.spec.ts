import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  button,
  closeSheet,
  dialog,
  endGame,
  hostRoom,
  joinRoom,
  openPeople,
  openTab,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'

async function readCard(page: Page) {
  const card = page.getByTestId('card')
  await expect(card.or(button(page, 'Show card'))).toBeVisible()
  if (!(await card.isVisible())) await button(page, 'Show card').click()
  await expect(card).toBeVisible()
  const dealt = await card.getByTestId(/^(location|role)$/).allTextContents()
  return dealt.join(', ') || 'spy'
}

test('a room survives its host’s reload, and a seat survives its phone', async ({ devices }) => {
  const host = await devices.open()
  const ann = await devices.open()
  const ben = await openTab(ann)
  const code = await hostRoom(host, 'Hana')
  await joinRoom(ann, code, 'Ann')
  await joinRoom(ben, code, 'Ben')
  await startGame(host)
  const players = [host, ann, ben]
  const cards = await Promise.all(players.map(readCard))
  for (const player of players) await player.getByRole('button', { name: /I.m ready/ }).click()
  for (const player of players) await expect(player.getByTestId('clock')).toBeVisible()

  await test.step('one room runs in one tab', async () => {
    const other = await openTab(host)
    await expect(other.getByText(`Your room ${code} is open in another tab`)).toBeVisible()
    await other.getByRole('link', { name: 'Host a room' }).click()
    await button(other, 'Use as table screen').click()
    await expect(other.getByRole('alert')).toContainText('already open in another tab')
    await other.close()
  })

  await test.step('the reopened room has its code and its cards, and is paused', async () => {
    await host.reload()
    await expect(
      host.getByText(`Your room ${code} was saved a moment ago, with 3 players`),
    ).toBeVisible()
    await expectAccessible(host)
    await shot(host, 'reopen')
    await button(host, 'Reopen room').click()
    await expect(button(host, 'Invite')).toContainText(code)
    for (const player of players) await expect(player.getByTestId('paused')).toBeVisible()
    expect(await Promise.all(players.map(readCard))).toEqual(cards)
    await shot(host, 'paused')
    await button(host, 'Resume').click()
    for (const player of players) await expect(player.getByTestId('paused')).toBeHidden()
  })

  const spare = await devices.open()
  await test.step('a dropped seat is handed to a new arrival, card and all', async () => {
    await Promise.all([ann.close(), ben.close()])
    await joinRoom(spare, code, 'Spare phone')
    const people = await openPeople(host)
    const row = people.getByTestId('person').filter({ hasText: 'Ben' })
    await row.getByRole('button', { name: 'Hand over this seat' }).click()
    await shot(host, 'hand-over')
    await row.getByRole('button', { name: 'To Spare phone' }).click()
    await button(host, 'Hand over').click()
    await expect(people.getByTestId('person').locator('bdi')).toHaveText(['Hana', 'Ann', 'Ben'])
    await closeSheet(host)
    expect(await readCard(spare)).toBe(cards[2])
  })

  await test.step('at Start the host is told who has dropped, and chooses', async () => {
    await endGame(host)
    await expect(host.getByTestId('seat').filter({ hasText: 'Ann' })).toContainText('Dropped')
    await button(host, 'Start').click()
    await expect(dialog(host, 'Deal everyone in?')).toContainText('Ann')
    await expectAccessible(host)
    await shot(host, 'who-plays')
    await button(host, 'Play without them').click()
    await expect(host.getByRole('alert')).toContainText(/players/)
    await startGame(host)
    await expect(spare.getByRole('button', { name: /I.m ready/ })).toBeVisible()
  })
})
