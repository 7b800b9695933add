import type { Page } from '@playwright/test'
import {
  callVote,
  expectPhase,
  expectResult,
  playAnotherRound,
  readCard,
  vote,
} from '../games/spyfall/play'
import { expect, test, type Network } from '../network/rig/fixtures'
import { expectHost } from '../support/moving'
import {
  closeHostPairing,
  connectionBanner,
  openGuestPairing,
  openHostPairing,
  pasteCode,
  shownCode,
} from '../support/pairing'
import {
  button,
  chooseGame,
  dialog,
  expectInRoom,
  hostRoom,
  joinRoom,
  startGame,
} from '../support/room'
import { Firefox } from './firefox'

let firefox: Firefox
test.afterEach(() => firefox?.close())

/** Ada hosts and Ben has joined, both in Chromium. Cy, in Firefox, has got as far as a name. */
async function openRoom(network: Network) {
  const [ada, ben] = [(await network.add()).page, (await network.add()).page]
  const code = await hostRoom(ada, 'Ada')
  await joinRoom(ben, code, 'Ben')
  firefox = await Firefox.open(network.launcher.url)
  await firefox.press('Join a room')
  await firefox.fill('Your name', 'Cy')
  return { ada, ben, code }
}

async function startAsAda(ada: Page) {
  await firefox.see('lobby', 'Ben')
  await expect(ada.getByTestId('seat')).toHaveCount(3)
  await chooseGame(ada, 'Spyfall')
  await startGame(ada)
}

async function playRound(ada: Page, ben: Page) {
  await firefox.press('Show card')
  await firefox.see('card')
  const locations = {
    Ada: (await readCard(ada)).location,
    Ben: (await readCard(ben)).location,
    Cy: await firefox.read('location'),
  }
  const [spy] = Object.keys(locations).filter((name) => locations[name] === null)
  expect(new Set(Object.values(locations)).size, 'one location and one spy').toBe(2)

  // Firefox acts last, and only once it shows what the others did.
  for (const page of [ada, ben]) await button(page, "I'm ready").click()
  await firefox.see('phase', '2 of 3')
  await firefox.press("I'm ready")
  await expectPhase([ada, ben], 'questions')

  await callVote(ada, [ada, ben])
  await vote(ada, spy === 'Ada' ? null : spy)
  await vote(ben, spy === 'Ben' ? null : spy)
  await firefox.see('phase', '2 of 3 have voted')
  for (const text of spy === 'Cy' ? ['Abstain'] : [spy, 'Cast vote']) await firefox.press(text)
  await expectResult([ada, ben], 'The non-spies win')
  await firefox.see('result', 'The non-spies win')
  expect(firefox.errors).toEqual([])
}

test('Firefox joins a Chromium host by code, and plays a round', async ({ network }) => {
  const { ada, ben, code } = await openRoom(network)
  await firefox.fill('Room code', code)
  await firefox.press('Join')
  await startAsAda(ada)
  await playRound(ada, ben)

  // It has found that it cannot keep a spare waiting, so the room cannot move there.
  await button(ada, 'Menu').click()
  await button(ada, 'Move the room').click()
  const choice = dialog(ada, 'Move the room to…')
  await expect(button(choice, 'Cy')).toBeHidden()
  await button(choice, 'Ben').click()
  await button(ben, 'Accept').click()
  await expectHost(ben, [ada])
  await playAnotherRound(ben, [ada, ben])
  await firefox.press('Show card')
})

test('Firefox pairs with a Chromium host, and plays a round', async ({ network }) => {
  const { ada, ben } = await openRoom(network)
  await openHostPairing(ada)
  await firefox.press('Pair without internet')
  await firefox.see('pairing-code')
  await pasteCode(ada, (await firefox.read('pairing-code', 'data-code'))!)
  await firefox.press('Paste a code')
  await firefox.fill('Pairing code', await shownCode(ada))
  await firefox.press('Use code')
  await firefox.see('lobby')
  await closeHostPairing(ada)
  await startAsAda(ada)
  await playRound(ada, ben)
})

test('Firefox hosts a guest by code and one by pairing, plays a round, and reopens its room', async ({
  network,
}) => {
  const [ada, ben] = [(await network.add()).page, (await network.add()).page]
  firefox = await Firefox.open(network.launcher.url)
  await firefox.press('Host a room')
  await firefox.fill('Your name', 'Cy')
  await firefox.press('Open room')
  await firefox.see('join-link')
  await joinRoom(ada, (await firefox.read('room-code'))!, 'Ada')

  await firefox.press('Pair without internet')
  const offer = await openGuestPairing(ben, 'Ben')
  await firefox.press('Paste a code')
  await firefox.fill('Pairing code', offer)
  await firefox.press('Use code')
  await firefox.see('pairing-code')
  await pasteCode(ben, (await firefox.read('pairing-code', 'data-code'))!)
  await expectInRoom(ben)
  await firefox.press('Done')

  await firefox.see('lobby', 'Ben')
  await firefox.press('Start')
  await firefox.press('Skip')
  await playRound(ada, ben)

  // The scores come up some seconds after the last tap, and so after its save.
  await firefox.see('standing')
  await firefox.reload()
  await firefox.press('Reopen room')
  await firefox.see('result', 'The non-spies win')
  for (const page of [ada, ben]) await expect(connectionBanner(page)).toBeHidden()
  await firefox.press('Play another round')
  await expectPhase([ada, ben], 'reveal')
})

test('the self-test finds that Firefox pairs, and that it cannot take a room over', async ({
  network,
}) => {
  firefox = await Firefox.open(`${network.launcher.url}#/self-test`)
  for (const text of ['Start the test', 'Yes']) await firefox.press(text)
  for (let step = 2; step <= 5; step++) await firefox.press('Skip this')
  await firefox.see(
    'report',
    'A link to itself: Works. This device pairs, but cannot take a room over',
  )
})
