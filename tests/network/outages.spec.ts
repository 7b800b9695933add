import { accuse, askAloud, expectResult } from '../games/spyfall/play'
import { connectionBanner } from '../support/pairing'
import {
  beginRound,
  dealSpyfall,
  endure,
  expectSameCards,
  gather,
  pause,
  pausedSign,
  resume,
  screensOf,
  seatByCamera,
  secondsLeft,
  timeReturn,
  type Party,
} from './party'
import type { Device } from './rig/device'
import { expect, test } from './rig/fixtures'
import { expectSpares } from './rig/probes'

const OUTAGE_MS = 60_000
const BACK_WITHIN_MS = 3000
/** A clock shows whole seconds, and the host notices its sleep by a missed beat. */
const CLOCK_SLACK_S = 2

type Mishap = Record<'begin' | 'end', (device: Device) => void>

const OUT_OF_RANGE: Mishap = { begin: ({ port }) => port.cut(), end: ({ port }) => port.mend() }
const FROZEN: Mishap = { begin: (device) => device.freeze(), end: (device) => device.thaw() }
const WIFI_OFF: Mishap = {
  begin: ({ port }) => port.switchOff(),
  end: ({ port }) => port.switchOn(),
}
const NEW_ADDRESS: Mishap = { ...WIFI_OFF, end: ({ port }) => port.switchOn({ newAddress: true }) }

/** Each guest meets its own mishap, in the same minute. */
async function sufferTogether(party: Party, mishaps: Mishap[]) {
  const { table, guests } = party
  const timers = await Promise.all(guests.map((guest) => timeReturn(guest)))
  guests.forEach(({ device }, index) => mishaps[index].begin(device))
  await endure(OUTAGE_MS)
  const away = table.page.getByRole('list', { name: 'Players' }).getByText('Away')
  await expect(away).toHaveCount(guests.length)
  await pause(table, [table.page])

  for (const [index, { name, device, page }] of guests.entries()) {
    const endedMs = Date.now()
    mishaps[index].end(device)
    expect(await timers[index](endedMs), `${name}'s time to return`).toBeLessThan(BACK_WITHIN_MS)
    await expect(away).toHaveCount(guests.length - index - 1)
    await expectSpares(page, index + 1)
  }
  await resume(party)
}

async function freezeHost(party: Party) {
  const { table, guests } = party
  await pause(table, screensOf(party))
  const before = await secondsLeft(table.page)
  const resumedMs = Date.now()
  await resume(party)

  table.freeze()
  const frozenMs = Date.now()
  await endure(OUTAGE_MS)
  for (const { page } of guests) {
    await expect(connectionBanner(page)).toContainText(/waiting for the host/i)
  }
  const sleptMs = Date.now() - frozenMs
  table.thaw()
  for (const { page } of guests) await expect(connectionBanner(page)).toBeHidden()

  await pause(table, [table.page])
  const awakeS = (Date.now() - resumedMs - sleptMs) / 1000
  for (const page of screensOf(party)) {
    await expect(pausedSign(page)).toBeVisible()
    await expect
      .poll(async () => (await secondsLeft(page)) - (await secondsLeft(table.page)))
      .toBe(0)
  }
  const spentS = before - (await secondsLeft(table.page))
  expect(spentS, 'seconds taken from the round').toBeLessThanOrEqual(awakeS + CLOCK_SLACK_S)
  expect(spentS).toBeGreaterThanOrEqual(0)
  await resume(party)
}

test('with no server, a round outlives a minute without each guest, twice, and without the host', async ({
  network,
}) => {
  const party = await gather(network)
  await network.launcher.stop()
  await seatByCamera(party)
  await dealSpyfall(party)
  const { dealt, spy } = await beginRound(party)

  for (const [title, mishap] of Object.entries({
    'out of range, frozen, and with Wi-Fi off': () =>
      sufferTogether(party, [OUT_OF_RANGE, FROZEN, WIFI_OFF]),
    'again: from a new address, out of range, and frozen': () =>
      sufferTogether(party, [NEW_ADDRESS, OUT_OF_RANGE, FROZEN]),
    'the host is frozen': () => freezeHost(party),
  })) {
    await test.step(title, async () => {
      await mishap()
      await expectSameCards(dealt)
      await askAloud(party.guests, [party.table.page])
    })
  }

  await accuse(party.guests, spy)
  await expectResult(screensOf(party), 'The non-spies win')
})
