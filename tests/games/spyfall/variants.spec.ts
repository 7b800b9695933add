import { expectAccessible } from '../../support/access'
import { expectNothingClipped } from '../../support/clipping'
import { expect, test } from '../../support/fixtures'
import {
  addLocalPlayer,
  chooseGame,
  hostRoom,
  openTable,
  startGame,
  tick,
} from '../../support/room'
import { shot } from '../../support/shots'
import { expectSeated, seatPhones } from './party'
import {
  accuse,
  allReady,
  button,
  configure,
  expectResult,
  guess,
  readCard,
  takeDevice,
} from './play'

/** The one whose location differs. */
function oddOneOut<One extends { location: string | null }>(cards: One[]) {
  const spy = cards.find(
    (one) => cards.filter(({ location }) => location === one.location).length === 1,
  )!
  return { spy, others: cards.filter((one) => one !== spy) }
}

test('in the dark on a short list, the spy finds out only at the guess', async ({ devices }) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  await chooseGame(table, 'Spyfall')
  const phones = await seatPhones(devices, code, ['Ada', 'Ben', 'Cy'])
  await expectSeated(table, 3)
  await configure(table, { on: ['Early guess', 'Short list', 'In the dark'] })
  await expect(table.getByRole('switch', { name: /^Early guess/ })).not.toBeChecked()
  await expect(phones[0].page.getByTestId('spyfall-settings')).toContainText(/12 from.*In the dark/)
  await expectAccessible(table)
  await shot(table, 'dark-lobby')
  await startGame(table)

  const cards = []
  for (const phone of phones) cards.push({ ...phone, ...(await readCard(phone.page)) })
  const { spy, others } = oddOneOut(cards)
  await expect(spy.page.getByTestId('house-rules')).toContainText('a spy is not told')
  await shot(spy.page, 'dark-card')
  await allReady(phones)
  await accuse(cards, others[0])

  await expect(spy.page.getByText('You are the spy! Pick the location')).toBeVisible()
  const list = spy.page.getByRole('list', { name: 'Locations' }).getByRole('button')
  await expect(list).toHaveCount(12)
  await expect(list.and(spy.page.locator(':disabled'))).toContainText(spy.location)
  await expect(others[1].page.getByTestId('location')).toHaveText(others[0].location)
  await expectAccessible(spy.page)
  await shot(spy.page, 'dark-guess')
  await guess(spy.page, others[0].location)
  await expectResult([table], 'The spy wins')
  await expect(table.getByTestId('decoy')).toHaveText(`Their card said ${spy.location}.`)
  await expectNothingClipped(table)
  await shot(table, 'dark-result')
})

test('on one device, a spy in the dark is sent for by name', async ({ devices }) => {
  const page = await devices.open()
  await hostRoom(page, 'Ada')
  await chooseGame(page, 'Spyfall')
  await addLocalPlayer(page, 'Ben', 'Cy')
  await configure(page, { on: ['Show of hands', 'In the dark'] })
  await startGame(page)
  const cards = []
  for (const name of ['Ada', 'Ben', 'Cy']) {
    await takeDevice(page, name)
    cards.push({ name, ...(await readCard(page)) })
    await button(page, "I'm ready").click()
  }
  const { spy, others } = oddOneOut(cards)
  await button(page, 'Call a vote').click()
  await page.getByRole('button', { name: others[0].name }).click()
  await takeDevice(page, spy.name)
  await guess(page, others[0].location)
  await expectResult([page], 'The spy wins')
})

test('the lobby suggests a number of spies, and a table of 15 plays with three', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  await openTable(table)
  await chooseGame(table, 'Spyfall')
  await addLocalPlayer(table, ...Array.from({ length: 15 }, (_, at) => `Player ${at + 1}`))
  await expect(table.getByText('For 15 players, we suggest three spies.')).toBeVisible()
  await tick(table.getByRole('radio', { name: 'Three', exact: true }))
  await startGame(table)
  await button(table, 'Begin without waiting').click()
  await expect(table.getByText('three spies')).toBeVisible()
  await button(table, 'End this round').click()
  await button(table, 'End round').click()
  await expect(table.getByTestId('result-spy')).toHaveText(/^.+, .+ and .+$/)
  await expectNothingClipped(table)
  await shot(table, 'three-spies')
})
