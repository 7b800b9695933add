import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  button,
  closeSheet,
  dialog,
  expectInRoom,
  fillJoinForm,
  openPeople,
  openTable,
} from '../../support/room'
import { shot } from '../../support/shots'
import { camerasOn, fitLens, holdUp } from '../pairing/lens'

const seats = (page: Page) => page.getByTestId('seat').locator('bdi')
const ownName = (page: Page) => page.locator('[data-testid="seat"].own bdi')

async function newTab(beside: Page) {
  const page = await beside.context().newPage()
  await page.goto('/')
  return page
}

/** Milliseconds from the start of a reload until the player's own seat is on screen. */
async function timeReload(page: Page) {
  await page.reload()
  await expect(ownName(page)).toBeVisible()
  return page.evaluate(() => performance.getEntriesByName('seated')[0].startTime)
}

function markSeated() {
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector('[data-testid="seat"].own')) return
    performance.mark('seated')
    observer.disconnect()
  }).observe(document, { childList: true, subtree: true })
}

/** A closed tab's hold on its seat ends a moment after the tab does. */
async function expectOpenSeats(page: Page, count: number) {
  const held = () => page.evaluate(async () => (await navigator.locks.query()).held!)
  await expect
    .poll(async () => (await held()).filter(({ name }) => name!.startsWith('seat:')).length)
    .toBe(count)
}

test('a seat outlasts a reload and a closed app, and two tabs are two players', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const link = await table.getByTestId('join-link').innerText()

  let ana = await devices.open({ size: 'small', path: '/join' })
  await button(ana, 'Join').click()
  await expect(ana.getByRole('alert')).toContainText('name')
  await ana.getByLabel('Your name').fill('Ana')
  await ana.getByLabel('Room code').fill('12345')
  await button(ana, 'Join').click()
  await expect(ana.getByRole('alert')).toContainText('not a room code')
  await expectAccessible(ana)
  await shot(ana, 'join-bad-code')
  await ana.getByLabel('Room code').fill(link)
  await expect(ana.getByLabel('Room code')).toHaveValue(code)
  await button(ana, 'Join').click()
  await expect(ownName(ana)).toHaveText('Ana')

  const twin = await newTab(ana)
  await fillJoinForm(twin, code.toLowerCase().replace(/.../, '$& - '), 'Ana')
  await button(twin, 'Join').click()
  await button(twin, 'Be a new player').click()
  await expect(seats(table)).toHaveText(['Ana', 'Ana 2'])

  const people = await openPeople(table)
  await people.getByLabel('Lock the room').click()
  await closeSheet(table)
  await expect(ana.getByText('Locked: nobody new')).toBeAttached()
  await ana.addInitScript(markSeated)
  // Other work on the machine only adds time, so the quickest reload shows the app's own.
  const reloadsMs = [await timeReload(ana), await timeReload(ana), await timeReload(ana)]
  expect.soft(Math.min(...reloadsMs), `reloads took ${reloadsMs} ms`).toBeLessThan(3000)
  await expect(ownName(ana)).toHaveText('Ana')

  await ana.close()
  ana = await newTab(twin)
  await expect(button(ana, 'Rejoin as Ana')).toBeVisible()
  await expectAccessible(ana)
  await shot(ana, 'join-rejoin')
  await button(ana, 'Rejoin as Ana').click()
  await expect(ownName(ana)).toHaveText('Ana')

  await ana.close()
  ana = await newTab(twin)
  await expectOpenSeats(ana, 1)
  await expect(table.getByTestId('seat').first()).toContainText('Dropped')
  await fillJoinForm(ana, code, 'Bo')
  await button(ana, 'Join').click()
  await button(ana, 'No, I am new').click()
  await expect(ana.getByRole('alert')).toContainText('locked')
  await button(ana, 'Go home').click()
  await fillJoinForm(ana, code, 'Ana')
  await button(ana, 'Join').click()
  await expect(ownName(ana)).toHaveText('Ana')
  await expect(ownName(twin)).toHaveText('Ana 2')
  await expect(seats(table)).toHaveText(['Ana', 'Ana 2'])
})

test('a phone joins by scanning the lobby, and a TV watches without a seat', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)

  const ana = await devices.open({ path: '/join', before: fitLens })
  await ana.getByLabel('Your name').fill('Ana')
  await shot(ana, 'join')
  await button(ana, 'Scan').click()
  await expect(ana.getByTestId('viewfinder')).toHaveAttribute('data-camera', 'live')
  await expectAccessible(ana)
  await shot(ana, 'join-scan')
  await holdUp(table, ana)
  await expect(ownName(ana)).toHaveText('Ana')
  expect(await camerasOn(ana)).toBe(0)

  const tv = await devices.open({ size: 'tv', theme: 'light', path: `/join/${code}` })
  await tv.getByLabel('Just watch').click()
  await shot(tv, 'join-tv')
  await button(tv, 'Join').click()
  await expectInRoom(tv)
  await expect(seats(tv)).toHaveText(['Ana'])
})

test('no such room and no internet each get their own message', async ({ devices, server }) => {
  const guest = await devices.open()
  await fillJoinForm(guest, 'ZZZ999', 'Ana')
  await button(guest, 'Join').click()
  await expect(guest.getByRole('alert')).toContainText(/No room has the code ZZZ999.*keep Parlour/)
  await expect(guest.getByText('Still trying')).toBeVisible()
  await shot(guest, 'join-no-room')

  const check = dialog(guest, 'Connection check')
  await button(guest, 'Check my connection').click()
  await expect(check.locator('[data-ok="true"]')).toHaveCount(4)
  await server.stop()
  await button(guest, 'Check again').click()
  await expect(check.locator('[data-ok="true"]')).toHaveCount(3)
  await expect(check.locator('[data-ok="false"]')).toContainText('pair without internet')
  await expectAccessible(guest)
  await shot(guest, 'join-check')
  await closeSheet(guest)
  await button(guest, 'Join').click()
  await expect(guest.getByRole('alert')).toContainText(/No internet.*Pair without internet/)
})
