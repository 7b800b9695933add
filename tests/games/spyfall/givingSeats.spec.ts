import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  button,
  closeSheet,
  endGame,
  expectInRoom,
  fillJoinForm,
  hostRoom,
  joinRoom,
  openPeople,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { seatPhones } from './party'
import { catchTheSpy, expectPhase, readCard, readCards } from './play'

test('a second phone that was dealt in gets the seat only with a new deal, and one row', async ({
  devices,
}) => {
  const host = await devices.open({ size: 'small' })
  const code = await hostRoom(host, 'Ann')
  const [ben, cy] = await seatPhones(devices, code, ['Ben', 'Cy'])
  await startGame(host)
  await button(host, 'End this round').click()
  await button(host, 'End round').click()
  await cy.page.close()

  const spare = await devices.open({ size: 'small' })
  await joinRoom(spare, code, 'Spare')
  await expect(spare.getByTestId('seat-question')).toContainText('Are you Cy?')
  await button(host, 'Play another round').click()
  await button(host, 'Deal them in').click()
  await readCard(spare)
  await expectAccessible(spare)
  await shot(spare, 'are-you-cy')
  await button(spare, 'Yes, I am Cy').click()
  await expect(host.getByTestId('seat-request')).toContainText('Spare says they are Cy')
  await expectAccessible(host)
  await shot(host, 'seat-request')
  await button(host, 'Give the seat and deal again').click()

  await expect(spare.getByText('Round 3')).toBeVisible()
  await expect(button(spare, 'Show card')).toBeVisible()
  await catchTheSpy([{ page: host, name: 'Ann' }, ben, { page: spare, name: 'Cy' }])
  await expect(host.getByTestId('standing').getByTestId('player')).toHaveCount(3)
  await shot(host, 'result-bonus')
  await endGame(host)
  await expect(host.getByTestId('evening').getByRole('listitem')).toHaveCount(3)
  await expect(host.getByText('The scores carry on from 1 round')).toBeVisible()
})

test('a locked room asks a new phone about a dropped seat, and tells the host whom it turns away', async ({
  devices,
}) => {
  const host = await devices.open()
  const code = await hostRoom(host, 'Ann')
  const phones = await seatPhones(devices, code, ['Ben', 'Cy'])
  await startGame(host)
  const { card } = (await readCards([{ page: host, name: 'Ann' }, ...phones])).dealt[2]
  const people = await openPeople(host)
  await people.getByLabel('Lock the room').check()
  await phones[1].page.close()
  await people.getByRole('button', { name: 'Hand over this seat' }).click()
  await expect(people.getByRole('button', { name: /^To / })).toHaveCount(0)
  await closeSheet(host)

  const spare = await devices.open({ size: 'small' })
  await fillJoinForm(spare, code, 'Spare')
  await button(spare, 'Join').click()
  await button(spare, 'No, I am new').click()
  await expect(spare.getByRole('heading', { name: 'The room is locked' })).toBeVisible()
  await expect(host.getByText('Spare was turned away, because the room is locked')).toBeVisible()

  await button(spare, 'Go home').click()
  await fillJoinForm(spare, code, 'Spare')
  await button(spare, 'Join').click()
  await expect(spare.getByRole('alert')).toContainText('locked')
  await expectAccessible(spare)
  await shot(spare, 'outside')
  await button(spare, 'Yes, I am Cy').click()
  await button(host, 'Give them the seat').click()
  await expectInRoom(spare)
  expect(await readCard(spare)).toEqual(card)

  await spare.reload()
  await expectPhase([spare], 'reveal')
  await expect(button(spare, 'Show card')).toBeVisible()
})
