import { expectStored, reloadOnceSaved } from '../../support/stored'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { carryOnButton, expectHost, ownSeat } from '../../support/moving'
import { closeHostPairing, openGuestPairing, pasteCode, shownCode } from '../../support/pairing'
import { addLocalPlayer, button, hostRoom, joinRoom, openPeople } from '../../support/room'
import { shot } from '../../support/shots'
import { openConnections, tapWires } from '../connection/wiretap'

test('a fourth guest is told who can carry on, and the old host finds the room by the broker', async ({
  devices,
}) => {
  const hana = await devices.open()
  const code = await hostRoom(hana, 'Hana')
  const guests = []
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) {
    guests.push(await devices.open({ size: 'small', before: tapWires }))
    await joinRoom(guests.at(-1), code, name)
  }
  const [ann, bo, , di] = guests
  // Its link, and a spare with the host and with each stand-in.
  await expect.poll(() => openConnections(di)).toBe(5)
  await reloadOnceSaved(hana, '"name":"Di"')

  await expect(di.getByTestId('who-can-carry-on')).toContainText(/(Ann|Bo|Cy), (Ann|Bo|Cy) and/)
  await expect(carryOnButton(di)).toBeHidden()
  for (const [name, page] of Object.entries({ told: di, offer: ann })) {
    await expectAccessible(page)
    await shot(page, `carry-on-${name}`)
  }
  await carryOnButton(bo).click()
  await expectHost(
    bo,
    guests.filter((page) => page !== bo),
  )
  await expect(bo.locator('[data-reach="online"]')).toBeAttached()

  await button(hana, 'Reopen room').click()
  await expect(hana.getByText('The room now runs on Bo’s device')).toBeVisible()
  await expectHost(bo, [hana])
  await expect(ownSeat(hana)).toContainText('Hana')
  await expect(hana.getByTestId('played-apart')).toBeHidden()
})

test('the only guest carries on after a reload, and the old host joins under its name', async ({
  devices,
}) => {
  const [hana, ann] = [await devices.open(), await devices.open()]
  const code = await hostRoom(hana, 'Hana')
  await joinRoom(ann, code, 'Ann')
  await expectStored(ann, 'stand-in:', 'local')
  await hana.reload()
  await ann.reload()
  await expect(carryOnButton(ann)).toBeVisible()
  await shot(ann, 'carry-on-reloaded')
  await carryOnButton(ann).click()
  await expect(ann.locator('[data-reach="online"]')).toBeAttached()

  await joinRoom(hana, code, 'Hana')
  await expect(ann.getByTestId('seat').locator('bdi')).toHaveText(['Hana', 'Ann'])
  await expectStored(hana, '"id":"room"', 'local', false)
  await hana.goto('about:blank')
  await hana.goto('./#/')
  await expect(button(hana, 'Rejoin as Hana')).toBeVisible()
  await expect(button(hana, 'Reopen room')).toBeHidden()
})

test('a stand-in that has reloaded scans a guest, carries on, and seats a player with no phone', async ({
  devices,
  server,
}) => {
  const [hana, ann, bo] = [await devices.open(), await devices.open(), await devices.open()]
  const code = await hostRoom(hana, 'Hana')
  await addLocalPlayer(hana, 'Kit')
  await joinRoom(ann, code, 'Ann')
  await joinRoom(bo, code, 'Bo')
  await expectStored(ann, '"name":"Bo"', 'local')
  for (const page of [ann, bo]) await page.evaluate(() => navigator.serviceWorker.ready)
  await server.stop()
  await hana.close()
  await Promise.all([ann.reload(), bo.reload()])

  await button(ann, 'Scan a guest').click()
  await pasteCode(ann, await openGuestPairing(bo))
  await pasteCode(bo, await shownCode(ann))
  await expect(bo.getByText('The others are waiting for the host too')).toBeVisible()
  await shot(bo, 'carry-on-company')
  await closeHostPairing(ann)
  await carryOnButton(ann).click()
  await expectHost(ann, [bo])
  await expect(ownSeat(bo)).toContainText('Bo')

  const kit = bo.getByTestId('seat').filter({ hasText: 'Kit' })
  await expect(kit).toContainText('Dropped')
  await openPeople(ann)
  await shot(ann, 'carry-on-people')
  await button(ann, 'Seat Kit on this device').click()
  await expect(kit).not.toContainText('Dropped')
})
