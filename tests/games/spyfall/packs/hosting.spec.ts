import type { Page } from '@playwright/test'
import { expectAccessible } from '../../../support/access'
import { expect, test } from '../../../support/fixtures'
import {
  addLocalPlayer,
  button,
  chooseGame,
  closeSheet,
  dialog,
  hostRoom,
  joinRoom,
  openTable,
  startGame,
} from '../../../support/room'
import { shot } from '../../../support/shots'
import {
  accuse,
  allReady,
  expectResult,
  guess,
  pagesOf,
  readCard,
  readCards,
  takeDevice,
} from '../play'
import { expectNoSideScroll, previewFile, savePreview } from './browser'
import { expectStored } from '../../../support/stored'
import { largestPack } from './largest'

const MARKUP = '<img src=x>'
const tickBox = (page: Page, name: string) => page.getByRole('checkbox', { name })

test('an imported pack is hosted after a reload with the server stopped', async ({
  devices,
  server,
}) => {
  test.slow()
  const host = await devices.open({ size: 'phone' })
  await expect(host.getByTestId('offline-ready')).toBeAttached()
  await host.getByRole('link', { name: 'Location packs' }).click()
  await button(host, 'Import a pack').click()
  await previewFile(
    host,
    'Coast.txt',
    'Pier: Angler, Diver\nDune: Walker, Nomad\nCove: Seal, Smuggler',
  )
  await savePreview(host)
  await expectStored(host, 'Smuggler')

  await server.stop()
  await host.goto('./#/')
  await host.reload()
  await openTable(host)
  await chooseGame(host, 'Spyfall')
  const names = ['Ada', 'Bo', 'Cy']
  await addLocalPlayer(host, ...names)
  await tickBox(host, 'Expanded').uncheck()
  await expect(host.getByRole('alert').filter({ hasText: 'Expanded stands in' })).toBeVisible()
  await tickBox(host, 'Coast').check()
  await button(host, 'Choose locations (3 of 3)').click()
  await tickBox(host, 'Cove').uncheck()
  await expectAccessible(host)
  await shot(host, 'packs-choose-locations')
  await closeSheet(host)
  await shot(host, 'packs-chooser')
  await startGame(host)

  const cards = []
  for (const name of names) {
    await takeDevice(host, name)
    cards.push(await readCard(host))
    await button(host, "I'm ready").click()
  }
  const [first, second] = cards.filter(({ spy }) => !spy)
  expect(first.location).toBe(second.location)
  expect([first.location, ...[first.role, second.role].sort()].join()).toMatch(
    /^(Pier,Angler,Diver|Dune,Nomad,Walker)$/,
  )
})

test('a pack at every limit is edited in the lobby and played with guests, its markup as text', async ({
  devices,
}) => {
  test.slow()
  const marked = (text: string) => MARKUP + [...text].slice(0, -MARKUP.length).join('')
  const { name, locations } = largestPack()
  const pack = {
    name: marked(name),
    locations: locations.map((place) => ({
      ...place,
      name: marked(place.name),
      roles: place.roles.map(marked),
    })),
  }
  const host = await devices.open({ size: 'phone' })
  const code = await hostRoom(host, 'Ada')
  await chooseGame(host, 'Spyfall')
  const guests = []
  for (const name of ['Bo', 'Cy']) {
    const page = await devices.open({ size: 'small' })
    await joinRoom(page, code, name)
    guests.push({ page, name })
  }
  const phones = [{ page: host, name: 'Ada' }, ...guests]
  const expectMarkupAsText = async (page: Page) => {
    await expect(page.getByText(MARKUP).filter({ visible: true }).first()).toBeVisible()
    await expect(page.locator('img[src="x"]')).toHaveCount(0)
    await expectNoSideScroll(page)
  }

  await tickBox(host, 'Expanded').uncheck()
  await button(host, 'Import').click()
  await previewFile(host, 'largest.json', JSON.stringify(pack))
  await expectMarkupAsText(host)
  await savePreview(host)

  await button(host, `Edit ${pack.name}`).click()
  await host.getByLabel('Find a location').fill('P499')
  await expectMarkupAsText(host)
  await expectAccessible(host)
  await shot(host, 'packs-lobby-editor')
  await expect(
    dialog(host, 'Edit pack').getByRole('button', { name: 'Add location' }),
  ).toBeDisabled()
  await dialog(host, 'Edit pack').getByRole('listitem').getByRole('button').click()
  await host.getByLabel('Location name').fill(`${MARKUP} Last`)
  await dialog(host, 'Edit location').getByRole('button', { name: 'Done' }).click()
  await expect(dialog(host, 'Edit location')).toHaveCount(0)
  await closeSheet(host)
  await expect(guests[0].page.getByTestId('spyfall-settings')).toContainText(`${pack.name} (500)`)
  await expectMarkupAsText(guests[0].page)
  await expect(host.getByTestId('seat')).toHaveCount(3)
  await startGame(host)

  const { spy, others, location } = await readCards(phones)
  expect(location).toContain(MARKUP)
  expect(pack.locations[0].roles).toContain(others[0].card.role)
  await expectMarkupAsText(others[0].page)
  await allReady(phones)
  await shot(others[0].page, 'packs-largest-card')
  await accuse(phones, others[0])
  await spy.page.getByLabel('Filter').fill('Last')
  await guess(spy.page, `${MARKUP} Last`)
  await expectResult(pagesOf(phones), `${MARKUP} Last`)
  for (const { page } of phones) await expectMarkupAsText(page)
  await shot(host, 'packs-largest-result')
})
