import { expect, test } from '../../support/fixtures'
import {
  button,
  closeSheet,
  dialog,
  expectInRoom,
  joinRoom,
  openPeople,
  openTable,
  startGame,
} from '../../support/room'
import { expectPhase, readCard } from './play'

test('the remote cannot give a seat to someone dealt in, and can to someone left out', async ({
  devices,
  server,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  async function join(name: string) {
    const page = await devices.open()
    await joinRoom(page, code, name)
    return page
  }
  const [ada, ben, cy] = [await join('Ada'), await join('Ben'), await join('Cy')]
  await button(table, 'Give the remote to Ada').click()
  await startGame(ada)
  const late = await join('Late')
  await button(ada, 'End this round').click()
  await dialog(ada, 'End this round?').getByRole('button', { name: 'End round' }).click()

  await cy.goto('about:blank')
  await expect((await openPeople(ada)).getByText('Dropped')).toBeVisible()
  await closeSheet(ada)
  await button(ada, 'Play another round').click()
  await button(ada, 'Play without them').click()
  await expectPhase([ada, ben, late], 'reveal')
  const [bensCard, latesCard] = [await readCard(ben), await readCard(late)]
  await cy.goto(`${server.url}#/room`)
  await expectInRoom(cy)
  await ben.close()

  const row = (await openPeople(ada)).getByTestId('person').filter({ hasText: /^\W*\d*\W*Ben/ })
  await row.getByRole('button', { name: 'Hand over this seat' }).click()
  await row.getByRole('button', { name: 'To Late' }).click()
  await button(ada, 'Hand over').click()
  await expect(ada.getByRole('alert')).toContainText('dealt into this round')
  expect(await readCard(late)).toEqual(latesCard)

  await row.getByRole('button', { name: 'To Cy' }).click()
  await button(ada, 'Hand over').click()
  expect(await readCard(cy)).toEqual(bensCard)
  await expectPhase([table, late], 'reveal')
})
