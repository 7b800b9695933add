import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  button,
  closeSheet,
  dialog,
  expectInRoom,
  fillJoinForm,
  hostRoom,
  joinRoom,
  openPeople,
  openTab,
} from '../../support/room'
import { shot } from '../../support/shots'

test('the host keeps the door, and nobody loses a seat unasked', async ({ devices }) => {
  const host = await devices.open({ size: 'small' })
  const guest = await devices.open()
  const seats = host.getByTestId('seat')

  await test.step('a room needs its host to have a name', async () => {
    await expect(host.getByTestId('offline-ready')).toBeVisible()
    await expectAccessible(host)
    await host.getByRole('link', { name: 'Host a room' }).click()
    await host.getByLabel('Your name').fill('   ')
    await button(host, 'Open room').click()
    await expect(host.getByRole('alert')).toHaveText('Type a name first.')
    await expectAccessible(host)
    await host.getByRole('link', { name: 'Back' }).click()
  })

  const code = await hostRoom(host, 'Hana')
  await joinRoom(guest, code, 'Gil')
  await expect(seats).toHaveCount(2)
  await expectAccessible(host)
  await expectAccessible(guest)

  await test.step('the back button asks first', async () => {
    for (const [page, question] of [
      [guest, 'Leave this room?'],
      [host, 'Close this room?'],
    ] as const) {
      await page.evaluate(() => history.back())
      await dialog(page, question).getByRole('button', { name: 'Cancel' }).click()
      await expect(page).toHaveURL(/#\/room$/)
      await expect(page.getByTestId('seat')).toHaveCount(2)
    }
  })

  const second = await openTab(guest)
  await test.step('a locked room refuses a newcomer, and lets its own back in', async () => {
    await (await openPeople(host)).getByLabel('Lock the room').check()
    await expect(guest.getByText('Locked: nobody new can join.')).toBeVisible()
    await expectAccessible(host)
    await shot(host, 'people')
    await fillJoinForm(second, code, 'gil')
    await button(second, 'Join').click()
    await button(second, 'Be a new player').click()
    await expect(second.getByRole('alert')).toContainText('locked')
    await guest.reload()
    await expect(guest.getByTestId('seat').filter({ hasText: 'You' })).toContainText('Gil')

    await host.getByLabel('Lock the room').uncheck()
    await expect(guest.getByText('Locked: nobody new can join.')).toBeHidden()
    await closeSheet(host)
    await button(second, 'Join').click()
    await button(second, 'Be a new player').click()
    await expect(seats.locator('bdi')).toHaveText(['Hana', 'Gil', 'gil 2'])
  })

  await test.step('the host renames a player', async () => {
    await openPeople(host)
    await button(host, 'Rename gil 2').click()
    await host.getByLabel('New name').fill('Gilda')
    await expectAccessible(host)
    await shot(host, 'people-rename')
    await button(host, 'Change name').click()
    await expect(second.getByTestId('seat').filter({ hasText: 'You' })).toContainText('Gilda')
  })

  await test.step('a removed player is told why', async () => {
    await button(host, 'Remove Gilda').click()
    await button(host, 'Remove').click()
    await expect(second.getByRole('alert')).toContainText('The host removed you')
    await expectAccessible(second)
    await shot(second, 'farewell')
    await closeSheet(host)
    await expect(seats).toHaveCount(2)
  })

  const newer = await openTab(guest)
  await test.step('of two pages with one token, the newer wins', async () => {
    await button(newer, 'Rejoin as Gil').click()
    await expectInRoom(newer)
    await expect(guest.getByRole('alert')).toContainText('another tab')
    await newer.getByLabel('Sit out').check()
    await expect(seats.nth(1)).toContainText('Sitting out')
    await expect(seats).toHaveCount(2)
  })

  await test.step('going back and agreeing gives up the seat', async () => {
    await newer.evaluate(() => history.back())
    await button(newer, 'Leave room').click()
    await expect(newer.getByRole('link', { name: 'Host a room' })).toBeVisible()
    await expect(seats).toHaveCount(1)
  })
})
