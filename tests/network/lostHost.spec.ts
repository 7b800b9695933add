import type { Page } from '@playwright/test'
import { allReady, catchTheSpy, playAnotherRound, readScores } from '../games/spyfall/play'
import { carryOnButton, expectHost, hosting, ownSeat } from '../support/moving'
import {
  closeHostPairing,
  connectionBanner,
  openHostPairing,
  pasteCode,
  shownCode,
} from '../support/pairing'
import { addLocalPlayer, button, startGame } from '../support/room'
import { shot } from '../support/shots'
import {
  allSpares,
  beginRound,
  dealSpyfall,
  endure,
  gather,
  NAMES,
  screensOf,
  seatByPaste,
  type Guest,
} from './party'
import type { Device } from './rig/device'
import { expect, test } from './rig/fixtures'
import { recordChanges } from './rig/probes'

const OFFER_WITHIN_MS = 20_000
const SEATED_WITHIN_MS = 3000
const FROZEN_MS = 60_000

const pagesOf = (guests: Guest[]) => guests.map(({ page }) => page)
const eveningOf = (page: Page) => page.getByTestId('evening').innerText()

/** Kills the host, and has one of its guests carry on. */
async function loseHost(host: Device, heir: Guest, others: Guest[]) {
  const pages = pagesOf([heir, ...others])
  const lobbies = await Promise.all(pages.map((page) => recordChanges(page, 'lobby')))
  const killedMs = Date.now()
  await host.kill()
  await expect(carryOnButton(heir.page)).toBeVisible()
  const offeredMs = Date.now() - killedMs
  for (const page of pages) await expect(carryOnButton(page)).toBeVisible()
  await shot(heir.page, 'moving-offer')

  const tappedMs = Date.now()
  await carryOnButton(heir.page).click()
  for (const page of pages) await expect(page.getByTestId('round-void')).toBeVisible()
  const arrivals = await Promise.all(lobbies.map(async (changes) => (await changes())[0].atMs))
  const seatedMs = Math.max(...arrivals) - tappedMs
  console.log(`    Offered after ${offeredMs} ms, and all were seated ${seatedMs} ms after the tap`)
  expect(offeredMs).toBeLessThan(OFFER_WITHIN_MS)
  expect(seatedMs).toBeLessThan(SEATED_WITHIN_MS)
  await expectHost(heir.page, pagesOf(others))
  for (const { page, name } of [heir, ...others]) await expect(ownSeat(page)).toContainText(name)
  await shot(others[0].page, 'moving-void')
}

test('a room outlives two hosts with its scores, and one comes back by a scan', async ({
  network,
}) => {
  const party = await gather(network)
  const { table, guests } = party
  const [ada, ben, cy] = guests
  await network.launcher.stop()
  await seatByPaste(party)
  await dealSpyfall(party)
  const spies = [(await catchTheSpy(guests, [table.page])).spy]
  async function expectScoresAfterRound() {
    spies.push((await catchTheSpy(guests)).spy)
    const won = (name) => spies.filter((spy) => spy.name !== name).length
    expect(await readScores(cy.page)).toEqual(
      Object.fromEntries(NAMES.map((name) => [name, 2 * won(name)])),
    )
  }
  await playAnotherRound(table.page, screensOf(party))
  await beginRound(party)

  await loseHost(table, ada, [ben, cy])
  await expect(cy.page.getByText('The scores carry on from 1 round so far')).toBeVisible()
  await startGame(ada.page)
  await expectScoresAfterRound()
  await playAnotherRound(ada.page, pagesOf(guests))
  await allReady(guests)
  await allSpares([ben.page, cy.page])

  await loseHost(ada.device, ben, [cy])
  await expect(cy.page.getByText('The scores carry on from 2 rounds so far')).toBeVisible()

  await test.step('the old host reopens its room, and one scan seats it in the new one', async () => {
    await ada.device.start()
    const { page } = Object.assign(ada, { page: ada.device.page })
    await button(page, 'Reopen room').click()
    await openHostPairing(page)
    await shot(page, 'moving-playing-on')
    await button(page, 'Join their room').click()
    await openHostPairing(cy.page)
    await pasteCode(cy.page, await shownCode(page))
    await pasteCode(page, await shownCode(cy.page))
    await expectHost(ben.page, [page])
    await expect(ownSeat(page)).toContainText('Ada')
    await closeHostPairing(cy.page)
  })
  await startGame(ben.page)
  await expectScoresAfterRound()
})

test('a host that sleeps, a stand-in that is cut off and a split each end in one room', async ({
  network,
}) => {
  const party = await gather(network)
  const { table, guests } = party
  const [ada, ben, cy] = guests
  const hana = { name: 'Hana', device: table, page: table.page }
  const all = [hana, ...guests]
  const expectOneRoom = async (host: Guest) => {
    const others = all.filter((one) => one !== host)
    await expectHost(host.page, pagesOf(others))
    for (const { page, name } of all) await expect(ownSeat(page)).toContainText(name)
    await expect(host.page.getByTestId('seat').filter({ hasText: 'Dropped' })).toHaveCount(0)
    await allSpares(pagesOf(others))
  }
  await network.launcher.stop()
  await seatByPaste(party, 'Hana')
  await expectOneRoom(hana)

  await test.step('one stand-in is cut off alone, and offers nothing', async () => {
    ada.device.port.cut()
    await endure(OFFER_WITHIN_MS + 2000)
    await expect(connectionBanner(ada.page)).toBeVisible()
    await expect(carryOnButton(ada.page)).toBeHidden()
    await shot(ada.page, 'moving-alone')
    ada.device.port.mend()
    await expectOneRoom(hana)
  })

  await test.step('the host is frozen, Ben takes over, and she wakes to be his guest', async () => {
    await dealSpyfall(party)
    await catchTheSpy(all)
    table.freeze()
    const frozen = endure(FROZEN_MS)
    await carryOnButton(ben.page).click()
    await expectHost(ben.page, [ada.page, cy.page])
    const evening = await eveningOf(cy.page)
    await frozen
    const wokeMs = Date.now()
    table.thaw()
    await expectOneRoom(ben)
    console.log(`    The old host was a guest ${Date.now() - wokeMs} ms after it woke`)
    expect((await eveningOf(cy.page)).replace(/\s/g, '')).toBe(evening.replace(/\s/g, ''))
  })

  await test.step('the network splits in two and joins again', async () => {
    for (const { device } of [ada, cy]) device.port.splitOff()
    await carryOnButton(ada.page).click()
    await expectHost(ada.page, [cy.page])
    await expect(hosting(ben.page)).toBeVisible()
    const joinedMs = Date.now()
    for (const { device } of [ada, cy]) device.port.mend()
    // Two seats against two, so the higher term wins.
    await expectOneRoom(ada)
    console.log(`    The rooms were one ${Date.now() - joinedMs} ms after the network was`)
    for (const { page } of [hana, ben]) await expect(page.getByTestId('played-apart')).toBeVisible()
    for (const { page } of [ada, cy]) await expect(page.getByTestId('played-apart')).toBeHidden()
    await shot(hana.page, 'moving-apart')
  })
})

test('two rooms that each have a majority become one when a host says so', async ({ network }) => {
  const [table, device] = await Promise.all([network.add({ size: 'tablet' }), network.add()])
  const [hana, ada] = [table.page, device.page]
  await network.launcher.stop()
  await seatByPaste({ table, guests: [{ name: 'Ada', device, page: ada }] }, 'Hana')
  await allSpares([ada])
  device.port.cut()
  await carryOnButton(ada).click()
  await expect(hosting(ada)).toBeVisible()
  await addLocalPlayer(ada, 'Kit')
  await addLocalPlayer(hana, 'Lee')
  device.port.mend()

  for (const [size, page] of Object.entries({ tablet: hana, phone: ada })) {
    await expect(page.getByTestId('two-rooms')).toBeVisible()
    await shot(page, `moving-two-rooms-${size}`)
  }
  await button(ada, 'Join that room').click()
  await button(ada, 'Join them').click()
  await expectHost(hana, [ada])
  await expect(ada.getByTestId('seat').locator('bdi')).toHaveText(['Hana', 'Ada', 'Lee'])
  await expect(ada.getByTestId('played-apart')).toBeVisible()
  await expect(hana.getByTestId('two-rooms')).toBeHidden()
})
