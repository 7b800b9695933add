import type { Page } from '@playwright/test'
import { previewFile, savePreview } from '../../games/spyfall/packs/browser'
import { reloadOnceSaved } from '../../support/stored'
import { readCard, takeDevice } from '../../games/spyfall/play'
import { beginRace } from '../../games/typing/play'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { askToMove, expectHost, moveRoom, ownSeat } from '../../support/moving'
import {
  addBot,
  addLocalPlayer,
  button,
  chooseGame,
  dialog,
  endGame,
  hostRoom,
  joinRoom,
  leaveRoom,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'

const tickBox = (page: Page, name: string) => page.getByRole('checkbox', { name })

/** No browser lets a test set its battery, so the page is given one. */
function fitBattery(page: Page) {
  return page.addInitScript(() => {
    const battery = Object.assign(new EventTarget(), { level: 0.5, charging: false })
    Object.assign(window, { battery })
    Object.assign(navigator, { getBattery: async () => battery })
  })
}

test('a room moves with its pack and its code, and a seat with no phone stays behind', async ({
  devices,
}) => {
  const hana = await devices.open()
  const ann = await devices.open({ size: 'small', theme: 'light' })
  await hana.getByRole('link', { name: 'Location packs' }).click()
  await button(hana, 'Import a pack').click()
  await previewFile(
    hana,
    'Coast.txt',
    'Pier: Angler, Diver\nDune: Walker, Nomad\nCove: Seal, Smuggler',
  )
  await savePreview(hana)
  await hana.goto('./#/')
  const code = await hostRoom(hana, 'Hana')
  await joinRoom(ann, code, 'Ann')
  await addLocalPlayer(hana, 'Kit')
  await chooseGame(hana, 'Spyfall')
  await tickBox(hana, 'Coast').check()
  await tickBox(hana, 'Expanded').uncheck()
  await startGame(hana)
  await takeDevice(hana, 'Hana')
  const cards = [await readCard(hana), await readCard(ann)]
  await button(hana, "I'm ready").click()

  await askToMove(hana, 'Ann')
  await expect(dialog(ann, 'Run the room from here?')).toContainText(/secrets.*stay awake/s)
  await expectAccessible(ann)
  await shot(ann, 'move-question')
  await shot(hana, 'move-waiting')
  await button(ann, 'Not now').click()
  await expect(hana.getByText('The room did not move to Ann')).toBeVisible()

  await moveRoom(hana, { page: ann, name: 'Ann' })
  expect(await readCard(ann)).toEqual(cards[1])
  await takeDevice(hana, 'Kit')
  cards.push(await readCard(hana))
  await button(hana, "I'm ready").click()
  await expect(ann.getByTestId('phase')).toContainText('2 of 3')
  expect(cards.filter(({ spy }) => spy)).toHaveLength(1)
  await shot(hana, 'move-old-host')

  await endGame(ann)
  await expect(tickBox(ann, 'Coast')).toBeChecked()
  const cy = await devices.open()
  await joinRoom(cy, code, 'Cy')
  await hana.reload()
  await expect(ownSeat(hana)).toContainText('Hana')
  await leaveRoom(hana)
  await expect(button(hana, 'Reopen room')).toBeHidden()

  await reloadOnceSaved(ann, '"reason":"left"')
  await button(ann, 'Reopen room').click()
  await expectHost(ann, [cy])
  await startGame(ann)
  await takeDevice(ann, 'Ann')
  const locations = [await readCard(ann), await readCard(cy)].map(({ location }) => location)
  expect(locations.join()).toMatch(/Pier|Dune|Cove/)
})

test('a host who closes the room, or whose battery is low, is offered the move', async ({
  devices,
}) => {
  const hana = await devices.open({ size: 'small', before: fitBattery })
  const ann = await devices.open()
  await joinRoom(ann, await hostRoom(hana, 'Hana'), 'Ann')
  await chooseGame(hana, 'Typing')
  const choice = dialog(hana, 'Move the room to…')

  await button(hana, 'Menu').click()
  await shot(hana, 'move-menu')
  await button(hana, 'Close room').click()
  await expectAccessible(hana)
  await shot(hana, 'move-close')
  await button(dialog(hana, 'Close this room?'), 'Move the room').click()
  await expect(button(choice, 'Ann')).toBeVisible()
  await expectAccessible(hana)
  await shot(hana, 'move-choice')
  await button(choice, 'Close').click()
  await addBot(hana)

  await expect(hana.getByTestId('low-battery')).toBeHidden()
  await hana.evaluate(`battery.level = 0.09, battery.dispatchEvent(new Event('levelchange'))`)
  await shot(hana, 'move-battery')
  await button(hana.getByTestId('low-battery'), 'Move the room').click()
  await button(choice, 'Ann').click()
  await button(ann, 'Accept').click()
  await expectHost(ann, [hana])
  await expect(hana.getByTestId('low-battery')).toBeHidden()

  // The bot has moved too, so the race goes on when the old host has gone.
  await leaveRoom(hana)
  await startGame(ann)
  await beginRace([ann])
  await expect(ann.getByTestId('place')).toHaveText('2nd of 2')
})
