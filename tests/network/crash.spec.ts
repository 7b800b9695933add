import {
  callVote,
  catchTheSpy,
  expectResult,
  inPhase,
  playAnotherRound,
  readScores,
  vote,
} from '../games/spyfall/play'
import { connectionBanner } from '../support/pairing'
import { button } from '../support/room'
import {
  beginRound,
  dealSpyfall,
  endure,
  expectSameCards,
  gather,
  NAMES,
  pausedSign,
  resume,
  scanEach,
  screensOf,
  seatByCode,
  secondsLeft,
  timeReturn,
  type Party,
} from './party'
import type { Device } from './rig/device'
import { expect, test } from './rig/fixtures'

const BACK_WITHIN_MS = 10_000
/** A crash may lose the last second. The next allows for a save that was still being written. */
const MAY_LOSE_S = 2

/** Kills the host, opens it again, and checks the time. Gives the moment of "Reopen room". */
async function crashAndReopen(table: Device): Promise<number> {
  await endure(MAY_LOSE_S * 1000)
  const readMs = Date.now()
  const before = await secondsLeft(table.page)
  await table.kill()
  const ranOnS = Math.ceil((Date.now() - readMs) / 1000)

  await table.start()
  const reopen = button(table.page, 'Reopen room')
  await reopen.click({ trial: true })
  const reopenedMs = Date.now()
  await reopen.click()
  await expect(pausedSign(table.page)).toBeVisible()
  const after = await secondsLeft(table.page)
  expect(after).toBeLessThanOrEqual(before + MAY_LOSE_S)
  expect(after).toBeGreaterThanOrEqual(before - ranOnS - 1)
  return reopenedMs
}

async function expectVotes(party: Party, count: number) {
  for (const page of screensOf(party)) {
    await expect(inPhase(page, 'vote')).toContainText(`${count} of ${NAMES.length} have voted`)
  }
}

test('a host killed during a vote reopens with cards, votes, scores and time', async ({
  network,
}) => {
  const party = await gather(network)
  const { table, guests } = party
  const code = await seatByCode(party)
  await dealSpyfall(party)
  const first = await catchTheSpy(guests, [table.page])
  await playAnotherRound(table.page, screensOf(party))
  const { dealt, spy, others } = await beginRound(party)
  await callVote(spy.page, screensOf(party))

  await test.step('with a broker, the guests return by themselves', async () => {
    await vote(others[0].page, spy.name)
    await expectVotes(party, 1)
    const timers = await Promise.all(guests.map((guest) => timeReturn(guest)))
    const reopenedMs = await crashAndReopen(table)
    for (const timer of timers) expect(await timer(reopenedMs)).toBeLessThan(BACK_WITHIN_MS)
    await expect(table.page.getByRole('button', { name: 'Invite' })).toContainText(code)
    await expectVotes(party, 1)
    await expectSameCards(dealt)
    await resume(party)
  })

  await test.step('with none, they return by one scan', async () => {
    await network.launcher.stop()
    await vote(others[1].page, spy.name)
    await expectVotes(party, 2)
    await crashAndReopen(table)
    for (const { page } of guests) {
      await expect(connectionBanner(page)).toHaveAttribute('data-state', 'lost')
    }
    await scanEach({ table, guests: guests.slice(0, 1) }, { returning: true })
    for (const { page } of guests) await expect(pausedSign(page)).toBeVisible()
    await expectVotes(party, 2)
    await expectSameCards(dealt)
    await resume(party)
  })

  // It takes both of the votes from before a crash to catch the spy.
  await vote(spy.page, null)
  await expectResult(screensOf(party), 'The non-spies win')
  const roundsWon = (name) => [first.spy, spy].filter((caught) => caught.name !== name).length
  expect(await readScores(table.page)).toEqual(
    Object.fromEntries(NAMES.map((name) => [name, 2 * roundsWon(name)])),
  )
})
