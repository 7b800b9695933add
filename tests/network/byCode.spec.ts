import type { Page } from '@playwright/test'
import { accuse, askAloud, expectResult } from '../games/spyfall/play'
import { moveRoom } from '../support/moving'
import { connectionBanner } from '../support/pairing'
import {
  allSpares,
  beginRound,
  dealSpyfall,
  endure,
  expectSameCards,
  gather,
  pause,
  resume,
  screensOf,
  seatByCode,
  timeReturn,
} from './party'
import { expect, test } from './rig/fixtures'
import { recordChanges, skewClock } from './rig/probes'

/** Long enough for the browser to give the link up for good. */
const OUTAGE_MS = 25_000
const BACK_WITHIN_MS = 3000
const SKEW_MS = 5 * 60_000
const AGREE_WITHIN_MS = 250
const SECONDS_WATCHED = 7

/** For each of a run of seconds, how long after the first screen the last one showed it. */
async function clockSpreadsMs(screens: Page[], skewsMs: number[]): Promise<number[]> {
  const records = await Promise.all(screens.map((page) => recordChanges(page, 'clock')))
  let spreads: number[] = []
  async function compare() {
    const ticks = await Promise.all(records.map((changes) => changes()))
    spreads = ticks[0]
      .map(({ text }) =>
        ticks.map((own, at) => own.find((tick) => tick.text === text)?.atMs - skewsMs[at]),
      )
      .map((moments) => Math.max(...moments) - Math.min(...moments))
      .filter(Number.isFinite)
    return spreads.length
  }
  await expect.poll(compare).toBeGreaterThanOrEqual(SECONDS_WATCHED)
  return spreads
}

test('guests who joined by code keep time, play on and heal once the broker is gone', async ({
  network,
}) => {
  // As people really join: no camera is granted, so addresses are known by their mDNS names only.
  const party = await gather(
    network,
    { cameraGranted: false },
    {
      Ada: { before: (page) => skewClock(page, SKEW_MS) },
      Ben: { before: (page) => skewClock(page, -SKEW_MS) },
    },
  )
  const { table, guests } = party
  const [ada, ben] = guests
  await seatByCode(party)
  await expect(table.page.getByTestId('join-link')).toContainText(network.launcher.url)
  await network.launcher.stop()
  await dealSpyfall(party)
  const { dealt, spy } = await beginRound(party)

  await test.step('clocks set five minutes apart agree', async () => {
    const spreads = await clockSpreadsMs(screensOf(party), [0, SKEW_MS, -SKEW_MS, 0])
    console.log(`    The screens were apart by ${spreads.join(', ')} ms`)
    // A wrong offset shows in every second. A browser that is kept waiting for a core, in one.
    const median = spreads.toSorted((a, b) => a - b)[Math.floor(spreads.length / 2)]
    expect(median).toBeLessThan(AGREE_WITHIN_MS)
  })

  await test.step('guests who are cut off come back', async () => {
    const timers = [await timeReturn(ada, SKEW_MS), await timeReturn(ben, -SKEW_MS)]
    ada.device.port.cut()
    ben.device.port.switchOff()
    await endure(OUTAGE_MS)
    await expect(connectionBanner(ada.page)).toBeVisible()
    await pause(table, [table.page])

    let endedMs = Date.now()
    ada.device.port.mend()
    expect(await timers[0](endedMs)).toBeLessThan(BACK_WITHIN_MS)
    endedMs = Date.now()
    ben.device.port.switchOn()
    expect(await timers[1](endedMs)).toBeLessThan(BACK_WITHIN_MS)
    await resume(party)
  })

  await test.step('the room moves, by spares between phones that know each other only by name', async () => {
    await allSpares(guests.map(({ page }) => page))
    await moveRoom(table.page, ada, [ben.page, guests[2].page])
  })

  await expectSameCards(dealt)
  await askAloud(guests, [table.page])
  await accuse(guests, spy)
  await expectResult(screensOf(party), 'The non-spies win')
})
