import { recordTexts, seatPhones } from '../../games/spyfall/party'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  button,
  closeSheet,
  expectInRoom,
  fillJoinForm,
  openPeople,
  openTable,
} from '../../support/room'
import { shot } from '../../support/shots'

test('a name waits for the remote, and meanwhile shows on no table and no other phone', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const [{ page: ann }, { page: ben }] = await seatPhones(devices, code, ['Ann', 'Ben'])
  await button(table, 'Give the remote to Ann').click()
  await (await openPeople(ann)).getByRole('switch', { name: 'Ask before seating' }).check()
  await closeSheet(ann)
  const seen = [await recordTexts(table), await recordTexts(ben)]

  const cy = await devices.open()
  await fillJoinForm(cy, code, 'Rudeness')
  await button(cy, 'Join').click()
  await expect(cy.getByTestId('at-the-door')).toBeVisible()
  await expect(ann.getByTestId('name-request')).toContainText('Rudeness wants to come in')
  await expect(table.getByTestId('name-request')).toContainText('Ann’s phone')
  for (const [name, page] of Object.entries({ ann, cy, table })) await shot(page, `door-${name}`)
  for (const page of [ann, cy]) await expectAccessible(page)
  await button(ann, 'Refuse').click()
  await expect(cy.getByRole('alert')).toContainText('did not let you in')

  await button(cy, 'Go home').click()
  await fillJoinForm(cy, code, 'Cy')
  await button(cy, 'Join').click()
  await button(ann, 'Let in').click()
  await expectInRoom(cy)
  await expect(table.getByTestId('seat')).toHaveText([/Ann/, /Ben/, /Cy/])

  await button(cy, 'Menu').click()
  await cy.getByLabel('Your name').fill('Cyril')
  await button(cy, 'Change name').click()
  await expect(ann.getByTestId('name-request')).toContainText('Cy wants to be Cyril')
  for (const texts of seen) expect(await texts()).not.toMatch(/Rudeness|Cyril/)
  await button(ann, 'Allow').click()
  await expect(table.getByTestId('seat').last()).toContainText('Cyril')
})
