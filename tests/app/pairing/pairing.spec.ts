import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  closeHostPairing,
  connectionBanner,
  expectPaired,
  openGuestPairing,
  openHostPairing,
  pairByCamera,
  pairByPaste,
  pasteCode,
  shownCode,
} from '../../support/pairing'
import { button, openTable } from '../../support/room'
import { shot } from '../../support/shots'
import { camerasOn, fitLens, holdUp } from './lens'

const alert = (page: Page, words: string) => page.getByRole('alert').filter({ hasText: words })

test('with no server, guests pair past every wrong code, and a new scan keeps the seat', async ({
  devices,
  server,
}) => {
  const table = await devices.open({ size: 'tablet', before: fitLens })
  const ana = await devices.open({ before: fitLens })
  const bo = await devices.open({ size: 'small', theme: 'light', before: fitLens })
  for (const page of [table, ana, bo]) await expect(page.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await openTable(table)
  await openHostPairing(table)
  await shot(table, 'pair-host-scanning')

  await bo.evaluate(() => (window.lens.refusal = 'NotAllowedError'))
  const bosOffer = await openGuestPairing(bo, 'Bo')
  await expect(alert(bo, 'camera is not allowed')).toBeVisible()
  for (const [code, words] of [
    ['WIFI:S:Cabin;;', 'not a Parlour code'],
    [bosOffer.slice(0, -3), 'damaged'],
    [bosOffer.replace('R1-', 'R2-'), 'newer Parlour'],
  ]) {
    await pasteCode(table, code)
    await expect(alert(table, words)).toBeVisible()
  }

  const anasOffer = await openGuestPairing(ana, 'Ana')
  await expectAccessible(ana)
  await shot(ana, 'pair-guest')
  await holdUp(ana, table)
  const anasAnswer = await shownCode(table)
  expect(Math.max(anasOffer.length, anasAnswer.length)).toBeLessThanOrEqual(200)
  await expectAccessible(table)
  await shot(table, 'pair-host-showing')
  await shot(bo, 'pair-guest-refused')
  await pasteCode(bo, anasAnswer)
  await expect(alert(bo, 'for another guest')).toBeVisible()
  await expectAccessible(bo)
  await shot(bo, 'pair-guest-paste')
  await holdUp(table, ana)
  await expectPaired(table, ana)

  await pasteCode(table, bosOffer)
  await pasteCode(bo, await shownCode(table))
  await expectPaired(table, bo)
  await expect(table.getByTestId('paired-count')).toHaveText('2 devices paired.')

  await ana.reload()
  await expect(alert(ana, 'No internet')).toBeVisible()
  await pairByCamera(table, ana, undefined, holdUp)
  await button(table, 'Flip camera').click()
  await closeHostPairing(table)
  await expect(table.getByTestId('seat').locator('bdi')).toHaveText(['Ana', 'Bo'])
  expect([await camerasOn(table), await camerasOn(ana)]).toEqual([0, 0])

  await table.reload()
  await button(table, 'Reopen room').click()
  await openHostPairing(table)
  await expect(connectionBanner(bo)).toHaveAttribute('data-state', 'lost')
  await shot(bo, 'banner-lost')
  await pairByPaste(table, bo)
  await expect(bo.locator('[data-testid="seat"].own bdi')).toHaveText('Bo')
  await expect(bo.getByTestId('seat')).toHaveCount(2)
})
