import type { Page } from '@playwright/test'
import { button, inPhase } from '../../games/spyfall/play'
import { readWords } from '../../games/typing/play'
import { expectAccessible } from '../../support/access'
import { expect, test, type Devices, type Server } from '../../support/fixtures'
import { shot } from '../../support/shots'

/** For a game that the bots play out in real time. */
const LONG_WAIT_MS = 180_000

/** Opens a demo from the installed copy alone: the server is gone and the device is offline. */
async function openDemo(devices: Devices, server: Server, game: string, size: 'phone' | 'tablet') {
  const page = await devices.open({ size })
  await expect(page.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await page.context().setOffline(true)
  await page.reload()
  await page.getByRole('link', { name: 'Try it alone' }).click()
  await page.getByRole('link', { name: game, exact: true }).click()
  return { page, table: page.getByTestId('demo-table'), phone: page.getByTestId('demo-phone') }
}

const onPhone = (page: Page, phase: 'guess' | 'result') =>
  inPhase(page, phase).and(page.getByTestId('demo-phone').locator('*'))

test('the Spyfall demo reaches its result with no network', async ({ devices, server }) => {
  const { page, table, phone } = await openDemo(devices, server, 'Spyfall', 'tablet')
  await button(phone, 'Show card').click()
  const isSpy = (await phone.getByTestId('card').innerText()).includes('You are the spy')
  await expect(table.getByTestId('card')).toHaveCount(0)
  await expectAccessible(page)
  await shot(page, 'demo-spyfall-deal')

  await button(phone, "I'm ready").click()
  await button(phone, 'Call a vote').click()
  await button(phone, 'Abstain').click()
  // The bots agree on a suspect. If that is not the spy, the spy guesses, and may be the visitor.
  await expect(onPhone(page, 'guess').or(onPhone(page, 'result'))).toBeVisible()
  if (isSpy && (await onPhone(page, 'guess').isVisible())) {
    await button(phone.getByRole('list', { name: 'Locations' }), 'Beach').click()
    await button(phone, 'Confirm: Beach').click()
  }
  await expect(table.getByTestId('standing')).toHaveCount(5)
  await expect(phone.getByTestId('result')).toContainText(/The (spy wins|non-spies win)/)
  await shot(page, 'demo-spyfall-result')

  await button(table, 'Change game').click()
  await expect(page.getByRole('link', { name: 'Host a room' })).toBeVisible()
  await expectAccessible(page)
})

test('the Joust demo reaches its result with no network or sensor', async ({ devices, server }) => {
  const { page, table, phone } = await openDemo(devices, server, 'Joust', 'tablet')
  await button(phone, "I'm ready").click()
  await expect(table.getByTestId('player-card')).toHaveCount(6)
  await shot(page, 'demo-joust')
  await expect(table.getByTestId('score-row')).toHaveCount(6, { timeout: LONG_WAIT_MS })
  await expect(table.getByTestId('score-row').filter({ hasText: 'Visitor' })).toBeVisible()
  await expect(button(table, 'Play again')).toBeVisible()
  await shot(page, 'demo-joust-result')
})

test('the Typing demo reaches its result with no network, in tabs', async ({ devices, server }) => {
  const { page, table, phone } = await openDemo(devices, server, 'Typing', 'phone')
  await expect(button(phone, "I'm ready")).toBeVisible()
  await expect(table).toBeHidden()
  await expectAccessible(page)
  await shot(page, 'demo-typing')
  await button(phone, "I'm ready").click()
  await page.keyboard.type(`${(await readWords(page)).join(' ')} `)
  await expect(phone.getByTestId('result')).toBeVisible()

  await page.getByRole('tab', { name: 'Your phone' }).press('ArrowLeft')
  await expect(phone).toBeHidden()
  await expect(button(table, 'Race again')).toBeVisible({ timeout: LONG_WAIT_MS })
  await expect(table).toContainText('Visitor')
  await shot(page, 'demo-typing-result')
})
