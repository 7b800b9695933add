import * as joust from '../games/joust/play'
import { askAloud, accuse, expectResult } from '../games/spyfall/play'
import * as typing from '../games/typing/play'
import { beginRound, dealSpyfall, gather, screensOf, seatByCode } from '../network/party'
import { expect, test } from '../network/rig/fixtures'
import { chooseGame, endGame, startGame } from '../support/room'
import { impair, measure } from './poorLink'

const POOR = { lossPercent: 5, delayMs: 100, jitterMs: 50 }
const PINGS = 300

const undos: (() => void)[] = []
test.afterEach(() => undos.splice(0).forEach((undo) => undo()))

test('all three games finish over 5% loss and 100 ± 50 ms of delay', async ({ network }) => {
  const party = await gather(network, { before: joust.fitSensor })
  const { guests } = party
  const table = party.table.page
  const phones = guests.map(({ page }) => page)

  for (const { name, device } of guests) {
    undos.push(await impair(device.port, POOR))
    const { lossPercent, roundTripMs } = measure(device.port, PINGS)
    console.log(`    ${name}: ${lossPercent}% of pings lost, round trip ${roundTripMs} ms`)
    expect(lossPercent).toBeGreaterThan(2)
    expect(roundTripMs).toBeGreaterThan(2 * (POOR.delayMs - POOR.jitterMs))
  }
  await seatByCode(party)

  await test.step('Spyfall', async () => {
    await dealSpyfall(party)
    const { spy } = await beginRound(party)
    await askAloud(guests, [table])
    await accuse(guests, spy)
    await expectResult(screensOf(party), 'The non-spies win')
    await endGame(table)
  })

  await test.step('Joust', async () => {
    await joust.setUpJoust(table, { mode: 'Death Count', seconds: 30, rounds: 1 })
    await startGame(table)
    await joust.getReady(...phones)
    await joust.expectPlaying(phones[0])
    await joust.shakeToDeath(phones[0])
    for (const page of screensOf(party)) {
      const board = await joust.readScoreboard(page, guests.length)
      // The poor link has cost those who kept still nothing.
      expect(board.filter(({ deaths }) => deaths > 0).map(({ name }) => name)).toEqual(['Ada'])
    }
    await endGame(table)
  })

  await test.step('Typing', async () => {
    await chooseGame(table, 'Typing')
    await typing.chooseMode(table, 'Speed Run', '10 words')
    await startGame(table)
    await typing.beginRace(phones)
    await Promise.all(phones.map(typing.typeToResult))
    for (const { name, page } of guests) {
      const time = await typing.figure(page, 'Time').innerText()
      await expect(table.getByTestId('lane').filter({ hasText: name })).toContainText(time)
    }
  })
})
