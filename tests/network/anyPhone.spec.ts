import { askAloud } from '../games/spyfall/play'
import {
  closeHostPairing,
  connectionBanner,
  openGuestPairing,
  openHostPairing,
  pairByCamera,
  pairByPaste,
  pairingCode,
  pasteCode,
  shownCode,
} from '../support/pairing'
import { button, chooseGame, closeSheet, leaveRoom, openPeople } from '../support/room'
import { shot } from '../support/shots'
import { reloadOnceSaved } from '../support/stored'
import {
  beginRound,
  dealSpyfall,
  expectSameCards,
  gather,
  NAMES,
  resume,
  seatByPaste,
  timeReturn,
  type Guest,
} from './party'
import { expect, test } from './rig/fixtures'

const ALL_BACK_WITHIN_MS = 5000

async function scanAt(helper: Guest, newcomer: Guest) {
  await openHostPairing(helper.page)
  await pairByCamera(helper.page, newcomer.page, newcomer.name, (screen, viewer) =>
    (viewer === helper.page ? helper : newcomer).device.camera.pointAt(pairingCode(screen)),
  )
  await expect(helper.page.getByTestId('paired-count')).toHaveText('1 device paired.')
  for (const { device } of [helper, newcomer]) device.camera.lookAway()
  await closeHostPairing(helper.page)
}

test('guests let each other in, and after a reload one scan brings them all back', async ({
  network,
}) => {
  const party = await gather(network, { defaultRoute: false })
  const { table, guests } = party
  const [ada, ben, cy] = guests
  const seats = table.page.getByTestId('seat').locator('bdi')
  await network.launcher.stop()
  await seatByPaste({ table, guests: [ada] })

  await test.step('a newcomer stays in when the guest that scanned it leaves', async () => {
    await scanAt(ada, ben)
    await scanAt(ben, cy)
    await leaveRoom(ada.page)
    await chooseGame(table.page, 'Typing')
    for (const { page } of [ben, cy])
      await expect(page.locator('[data-game="typing"]')).toBeAttached()
    await expect(seats).toHaveText(['Ben', 'Cy'])
  })

  await test.step('a locked room says so on both phones', async () => {
    const lock = (await openPeople(table.page)).getByRole('switch', { name: 'Lock the room' })
    await lock.check()
    await openHostPairing(cy.page)
    await pasteCode(cy.page, await openGuestPairing(ada.page, 'Ada'))
    await pasteCode(ada.page, await shownCode(cy.page))
    for (const { page } of [ada, cy]) await expect(page.getByRole('alert')).toContainText('locked')
    await shot(cy.page, 'moving-locked')
    await lock.uncheck()
    await closeSheet(table.page)
    await pairByPaste(cy.page, ada.page, 'Ada')
    await closeHostPairing(cy.page)
  })

  await dealSpyfall(party)
  const { dealt } = await beginRound(party)

  await test.step('the host reloads, and pairs once', async () => {
    const timers = await Promise.all(guests.map((guest) => timeReturn(guest)))
    await reloadOnceSaved(table.page, '"is":"questions"')
    await button(table.page, 'Reopen room').click()
    await expect(table.page.getByTestId('stand-in')).toHaveCount(3)
    expect((await table.page.getByTestId('stand-in').allTextContents()).sort()).toEqual(NAMES)
    await shot(table.page, 'moving-pair-once')
    await expect(connectionBanner(ben.page)).toHaveAttribute('data-state', 'lost')
    await openHostPairing(table.page)
    await pasteCode(table.page, await openGuestPairing(ben.page))
    const answer = await shownCode(table.page)
    const pairedMs = Date.now()
    await pasteCode(ben.page, answer)
    for (const timer of timers) expect(await timer(pairedMs)).toBeLessThan(ALL_BACK_WITHIN_MS)
    await closeHostPairing(table.page)
  })

  await expectSameCards(dealt)
  await resume(party)
  await askAloud(guests, [table.page])
})
