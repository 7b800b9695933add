import type { Page } from '@playwright/test'
import {
  expectPlaying,
  fitSensor,
  getReady,
  readScoreboard,
  setUpJoust,
  shakeToDeath,
} from '../games/joust/play'
import {
  accuse,
  catchTheSpy,
  expectResult,
  playAnotherRound,
  readScores,
} from '../games/spyfall/play'
import { beginRace, chooseMode, readWords, typeWords } from '../games/typing/play'
import { expectHost, moveRoom } from '../support/moving'
import { closeHostPairing, openHostPairing, pairByPaste } from '../support/pairing'
import { button, chooseGame, endGame, startGame } from '../support/room'
import {
  beginRound,
  dealSpyfall,
  expectSameCards,
  gather,
  NAMES,
  screensOf,
  seatByPaste,
  type Guest,
  type Party,
} from './party'
import { expect, test } from './rig/fixtures'
import { recordChanges } from './rig/probes'

const STOPPED_AT_MOST_MS = 3000
/** The screens agree on the time within this. */
const CLOCK_ERROR_MS = 250

const secondsOf = (text: string) =>
  text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0)

/** Moves the room from the table, timed by the clock on a screen, and then kills the table. */
async function moveAndKill({ table, guests }: Party, heir: Guest, screen: Page) {
  const others = guests.filter((guest) => guest !== heir).map(({ page }) => page)
  const changes = await recordChanges(screen, 'clock')
  const ticks = async () => (await changes()).filter(({ text }) => text !== null)
  const nextTick = async () => {
    const { length } = await ticks()
    await expect.poll(async () => (await ticks()).length).toBeGreaterThan(length + 1)
    const { atMs, text } = (await ticks()).at(-1)!
    return atMs + secondsOf(text!.trim()) * 1000
  }
  const endedAtMs = await nextTick()
  await moveRoom(table.page, heir, others)
  const stoppedMs = (await nextTick()) - endedAtMs
  await table.kill()
  console.log(`    The clock stood for ${stoppedMs} ms`)
  expect(stoppedMs).toBeGreaterThan(-CLOCK_ERROR_MS)
  expect(stoppedMs).toBeLessThan(STOPPED_AT_MOST_MS)
  await expectHost(heir.page, others)
}

/** The table has deleted its room, comes back as a TV, and is given the room again. */
async function giveBack({ table, guests }: Party, host: Page) {
  await table.start()
  const rejoin = button(table.page, 'Rejoin as Table')
  await expect(rejoin).toBeVisible()
  await expect(button(table.page, 'Reopen room')).toBeHidden()
  await rejoin.click()
  await openHostPairing(host)
  await pairByPaste(host, table.page)
  await closeHostPairing(host)
  const others = guests.map(({ page }) => page).filter((page) => page !== host)
  await moveRoom(host, { page: table.page, name: 'Table' }, others)
}

test('a round of each game moves to a phone, and the old host is not missed', async ({
  network,
}) => {
  const party = await gather(network, { before: fitSensor })
  const { table, guests } = party
  const [ada, ben, cy] = guests
  const phones = guests.map(({ page }) => page)
  await network.launcher.stop()
  await seatByPaste(party)

  await test.step('Spyfall', async () => {
    await dealSpyfall(party)
    const first = await catchTheSpy(guests, [table.page])
    await playAnotherRound(table.page, screensOf(party))
    const { dealt, spy } = await beginRound(party)
    await moveAndKill(party, ada, cy.page)
    await expectSameCards(dealt)
    await accuse(guests, spy)
    await expectResult(phones, 'The non-spies win')
    const won = (name) => [first.spy, spy].filter((caught) => caught.name !== name).length
    expect(await readScores(cy.page)).toEqual(
      Object.fromEntries(NAMES.map((name) => [name, 2 * won(name)])),
    )
    await endGame(ada.page)
    await giveBack(party, ada.page)
  })

  await test.step('Joust', async () => {
    await setUpJoust(table.page, { mode: 'Death Count', seconds: 30, rounds: 1 })
    await startGame(table.page)
    await getReady(...phones)
    await expectPlaying(cy.page)
    await shakeToDeath(cy.page)
    await moveAndKill(party, ben, table.page)
    const rows = await readScoreboard(ada.page, 3)
    expect(Object.fromEntries(rows.map(({ name, deaths }) => [name, deaths]))).toEqual({
      Ada: 0,
      Ben: 0,
      Cy: 1,
    })
    await endGame(ben.page)
    await giveBack(party, ben.page)
  })

  await test.step('Typing', async () => {
    await chooseGame(table.page, 'Typing')
    await chooseMode(table.page, 'Countdown', '60')
    await startGame(table.page)
    await beginRace(phones)
    await typeWords(ben.page, 2)
    const words = await Promise.all(phones.map(readWords))
    await moveAndKill(party, cy, ada.page)
    expect(await Promise.all(phones.map(readWords))).toEqual(words)
    await expect(ben.page.getByTestId('place')).toHaveText('1st of 3')
    await typeWords(ada.page, 3)
    await expect(ben.page.getByTestId('place')).toHaveText('2nd of 3')
  })
})
