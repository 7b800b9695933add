import { expectStored } from '../../games/spyfall/packs/browser'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { carryOnButton, expectHost, ownSeat } from '../../support/moving'
import { button, hostRoom, joinRoom } from '../../support/room'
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
  await expectStored(hana, '"name":"Di"', 'local')
  await hana.reload()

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
