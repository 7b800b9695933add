import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { UNREACHABLE } from '../../support/faults'
import { expect, test } from '../../support/fixtures'
import {
  addLocalPlayer,
  button,
  chooseGame,
  dialog,
  hostRoom,
  joinRoom,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { startStun } from './stun'

const FIXTURE = 'tests/storage/fixtures/backup-1.json'
const MB = 1024 * 1024

const rowsOf = (path: string) => JSON.parse(readFileSync(path, 'utf8')).rows
const alert = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text })

async function restore(page: Page, path: string) {
  await page.getByLabel('Restore a backup').setInputFiles(path)
  await button(page, 'Use its servers').click()
  await expect(page.getByText('Backup restored')).toBeVisible()
}

async function saveBackup(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save a backup').click(),
  ])
  expect(download.suggestedFilename()).toMatch(/^parlour-backup-\d{4}-\d\d-\d\d\.json$/)
  return download.path()
}

/** Packs of names that do not compress, of about half a megabyte each. */
function heavyBackup(packs: number) {
  let count = 0
  const word = () => createHash('sha256').update(String(count++)).digest('base64url')
  const location = () => ({ name: word(), roles: Array.from({ length: 20 }, word) })
  const rows = Array.from({ length: packs }, () => ({
    ...{ game: 'spyfall', kind: 'pack', key: word(), version: 1 },
    value: { name: word(), editedAt: Date.now(), locations: Array.from({ length: 500 }, location) },
  }))
  const buffer = Buffer.from(JSON.stringify({ format: 'parlour-backup', version: 1, rows }))
  return { name: 'heavy.json', mimeType: 'application/json', buffer }
}

test('a backup carries everything to an empty profile', async ({ devices }) => {
  const old = await devices.open({ path: '/settings', size: 'small' })
  await restore(old, FIXTURE)
  await expect(old.locator('html')).toHaveAttribute('data-theme', 'light')
  await expectAccessible(old)
  const saved = await saveBackup(old)
  expect(rowsOf(saved)).toHaveLength(rowsOf(FIXTURE).length)

  const fresh = await devices.open({ path: '/settings', size: 'tablet' })
  await expect(button(fresh, 'Delete my data')).toBeVisible()
  await shot(fresh, 'settings')
  await restore(fresh, saved)
  await expect(fresh.getByLabel('Your name')).toHaveValue('Zoë')
  expect(rowsOf(await saveBackup(fresh))).toEqual(rowsOf(saved))
  await fresh.getByLabel('Restore a backup').setInputFiles(saved)
  await expect(fresh.getByText('Nothing new')).toBeVisible()
})

test('servers of one’s own are checked, tested and kept', async ({ devices, server }) => {
  const page = await devices.open({ path: '/settings' })
  await button(page, 'Your own servers').click()
  const sheet = dialog(page, 'Your own servers')
  const address = sheet.getByLabel('Room-code server')
  await expect(address).toHaveValue(new RegExp(`^${server.url}`))
  const working = await address.inputValue()

  await sheet.getByLabel('STUN and TURN servers').fill('turn:localhost')
  await button(page, 'Save').click()
  await expect(alert(page, 'Line 1: A TURN server needs')).toBeVisible()
  await expectAccessible(page)
  await shot(page, 'settings-servers')
  await sheet.getByLabel('STUN and TURN servers').fill('')

  devices.allow(UNREACHABLE)
  await address.fill(`${server.url}nothing-here`)
  await button(page, 'Test').click()
  await expect(alert(page, 'does not answer')).toBeVisible()
  const stun = await startStun()
  await address.fill(working)
  await sheet.getByLabel('STUN and TURN servers').fill(stun.url)
  await button(page, 'Test').click()
  await expect(sheet).toContainText('room codes answers. Every STUN and TURN server answers')
  stun.stop()
  await button(page, 'Save').click()

  // A backup is read after the setting is written, so the reload cannot come too soon.
  await saveBackup(page)
  await page.reload()
  await expect(page.getByText('your own server, localhost')).toBeVisible()
  await button(page, 'Go back to this site’s server').click()
  await expect(page.getByText('Room codes use this site’s server')).toBeVisible()
})

test('with storage full or missing the user is told, nothing stored is lost, and a game runs', async ({
  devices,
  server,
}) => {
  const full = await devices.open({
    path: '/settings',
    async before(page) {
      const session = await page.context().newCDPSession(page)
      const origin = new URL(server.url).origin
      await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: MB })
      // With no service worker, no precache races the test for that space.
      await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'))
    },
  })
  await restore(full, FIXTURE)
  const before = rowsOf(await saveBackup(full))
  await full.getByLabel('Restore a backup').setInputFiles(heavyBackup(4))
  await expect(alert(full, 'no space for the backup')).toContainText('Nothing was changed')
  expect(rowsOf(await saveBackup(full))).toEqual(before)
  await button(full, 'Go back to this site’s server').click()
  await full.getByRole('link', { name: 'Back' }).click()

  const bare = await devices.open({
    path: '/settings',
    before: (page) =>
      page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined })),
  })
  await expect(bare.getByRole('main')).toContainText('lets Parlour keep nothing')
  await shot(bare, 'settings-no-storage')
  await bare.getByRole('link', { name: 'Back' }).click()

  await joinRoom(full, await hostRoom(bare, 'Ann'), 'Bo')
  await addLocalPlayer(bare, 'Cy')
  await chooseGame(bare, 'Spyfall')
  await startGame(bare)
  await expect(button(full, 'Show card')).toBeVisible()
})
