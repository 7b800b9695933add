import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  addLocalPlayer,
  button,
  dealEveryoneIn,
  fillJoinForm,
  joinRoom,
  leaveRoom,
  openTab,
  openTable,
} from '../../support/room'
import { shot } from '../../support/shots'

/** A guest keeps trying for a minute, and the last try then runs its course. */
const LAST_TRY_MS = 90_000

const longName = (index: number) => `Wilhelmina Marwood${String(index).padStart(2, '0')}`

async function joinAtOnce(guests: Page[], code: string) {
  for (const [index, guest] of guests.entries()) await fillJoinForm(guest, code, `Guest ${index}`)
  await Promise.all(guests.map((guest) => button(guest, 'Join').press('Enter')))
}

/** Each match gets a stage of its own, so the stages that a page has shown count its deals. */
function watchStages(page: Page) {
  return page.evaluateHandle(() => {
    const stages = new Set<Element>()
    new MutationObserver(() => {
      for (const stage of document.querySelectorAll('.stage:has([role="timer"])')) stages.add(stage)
    }).observe(document.body, { childList: true, subtree: true })
    return stages
  })
}

async function expectNoScrolling(table: Page, width: number, height: number) {
  await table.setViewportSize({ width, height })
  for (const seat of await table.getByTestId('seat').all()) {
    await expect(seat).toBeInViewport({ ratio: 0.99 })
  }
  await expect(table.getByTestId('room-code')).toBeInViewport({ ratio: 0.99 })
  await expect(button(table, 'Start')).toBeInViewport({ ratio: 0.99 })
  await shot(table, `lobby-full-${width}`)
}

test('twelve guests who join at once are all seated, and a full room turns the rest away', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const first = await devices.open()
  const guests = [first]
  while (guests.length < 12) guests.push(await openTab(first))

  await test.step('twelve tabs are twelve players', async () => {
    await joinAtOnce(guests, await openTable(table))
    await expect(table.getByTestId('seat')).toHaveCount(12, { timeout: LAST_TRY_MS })
    for (const [index, guest] of guests.entries()) {
      const own = guest.getByTestId('seat').filter({ hasText: 'You' })
      await expect(own.locator('bdi')).toHaveText(`Guest ${index}`)
    }
  })

  await test.step('a double tap on Start deals once', async () => {
    const stages = await watchStages(first)
    await button(table, 'Start').dblclick()
    await dealEveryoneIn(table)
    await button(table, 'Pause').click()
    await expect(first.getByTestId('paused')).toContainText('Waiting for the host')
    expect(await stages.evaluate((seen) => seen.size)).toBe(1)
  })

  await test.step('closing the room tells everyone, and leaves nothing to reopen', async () => {
    await leaveRoom(table)
    for (const guest of guests) {
      await expect(guest.getByRole('alert')).toContainText('The host closed the room')
      await button(guest, 'Go home').press('Enter')
    }
    await expect(table.getByText(/Your room/)).toHaveCount(0)
  })

  await test.step('past 20 players come 10 spectators, and then a refusal', async () => {
    const code = await openTable(table)
    await addLocalPlayer(table, ...Array.from({ length: 20 }, (_, index) => longName(index)))
    for (const [index, guest] of guests.slice(0, 10).entries()) {
      await joinRoom(guest, code, `Guest ${index}`)
    }
    // A spectator who seems to have dropped would give way to the next arrival.
    await button(table, 'People').click()
    await expect(table.getByText('Waiting for a seat', { exact: true })).toHaveCount(10)
    await fillJoinForm(guests[10], code, 'Guest 10')
    await button(guests[10], 'Join').click()
    await expect(guests[10].getByRole('alert')).toContainText('20 players and 10 spectators')
    await button(table, 'Close').click()
    await expect(table.getByText('Watching: 10 spectators')).toBeVisible()
    await expect(table.getByTestId('seat')).toHaveCount(20)
  })

  await test.step('the full lobby fits a tablet either way up, and a TV', async () => {
    await expectNoScrolling(table, 768, 1024)
    await expectNoScrolling(table, 1920, 1080)
    await expectNoScrolling(table, 1024, 768)
    await expectAccessible(table)
  })
})
