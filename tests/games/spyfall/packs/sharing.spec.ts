import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { packForLink } from '../../../../src/games/kit/files/link'
import { expectAccessible } from '../../../support/access'
import { expect, test } from '../../../support/fixtures'
import { closeHostPairing, openHostPairing, pairByPaste } from '../../../support/pairing'
import { button, closeSheet, hostRoom, leaveRoom } from '../../../support/room'
import { copiedBy } from '../../../support/share'
import { shot } from '../../../support/shots'
import { expectStored } from '../../../support/stored'
import { SAMPLE, workbookBomb } from '../../kit/workbooks'
import { largestPack } from './largest'

async function chooseFile(page: Page, name: string, buffer: Buffer) {
  await page.goto('./#/packs')
  await button(page, 'Import a pack').click()
  await page.getByLabel('Choose a file').setInputFiles({ name, buffer, mimeType: '' })
}

async function importFile(page: Page, name: string, buffer: Buffer) {
  await chooseFile(page, name, buffer)
  await button(page, 'Save pack').click()
  await expect(page.getByRole('heading', { name: 'Edit pack' })).toBeVisible()
}

async function offer(page: Page, name: string) {
  await button(page, 'Menu').click()
  await button(page, 'Share a pack or a list').click()
  await button(page, `Offer ${name}`).click()
  await expect(button(page, `Take back ${name}`)).toBeVisible()
  await shot(page, 'gift-sheet')
  await closeSheet(page)
}

async function exported(page: Page, name: string) {
  await page.goto('./#/packs')
  await page.getByRole('link', { name }).click()
  await button(page, 'Export').click()
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download JSON').click(),
  ])
  await closeSheet(page)
  return readFileSync(await file.path(), 'utf8')
}

test('with no internet, a workbook is imported, and packs pass both ways in a room', async ({
  devices,
  server,
}) => {
  const [host, ann, bo] = [await devices.open(), await devices.open(), await devices.open()]
  for (const page of [host, ann, bo]) await expect(page.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await importFile(host, 'Seaside.xlsx', SAMPLE)
  await importFile(ann, 'Farm.txt', Buffer.from('Barn: Cow\nPond: Duck'))
  for (const page of [host, ann]) await page.goto('./#/')
  await hostRoom(host, 'Hana')
  await openHostPairing(host)
  await pairByPaste(host, ann, 'Ann')
  await pairByPaste(host, bo, 'Bo')
  await closeHostPairing(host)

  await offer(host, 'Seaside')
  await expect(ann.getByTestId('gift')).toContainText(
    'The host offers the location pack “Seaside”, with 3 locations.',
  )
  await expectAccessible(ann)
  await shot(ann, 'gift')
  await button(ann, 'Keep it').click()
  await button(bo, 'No thanks').click()
  await expect(ann.getByText('“Seaside” is now among your location packs.')).toBeVisible()

  await offer(ann, 'Farm')
  await expect(host.getByTestId('gift')).toContainText(
    'Ann offers the location pack “Farm”, with 2',
  )
  await button(host, 'Keep it').click()
  await expect(host.getByRole('checkbox', { name: /^Farm/ })).toBeVisible()
  for (const page of [host, ann, bo]) await expect(page.getByTestId('gift')).toBeHidden()
  await expectStored(bo, 'Lighthouse', 'rows', false)

  await leaveRoom(ann)
  await leaveRoom(host)
  await ann.reload()
  for (const name of ['Seaside', 'Farm'])
    expect(await exported(ann, name)).toBe(await exported(host, name))
})

test('a link carries a pack whole, and one too long for a link goes as a file', async ({
  devices,
}) => {
  const page = await devices.open()
  const original = JSON.parse(await exported(page, 'Expanded'))
  await button(page, 'Export').click()
  await shot(page, 'export')
  const link = await copiedBy(button(page, 'Share as a link'))
  console.log(`    A link to ${original.locations.length} locations has ${link.length} characters`)
  expect(link.length).toBeLessThanOrEqual(8000)

  const friend = await devices.open({ path: link.slice(link.indexOf('#')) })
  await expect(friend.getByRole('heading', { name: 'Found 50 locations' })).toBeVisible()
  await expectStored(friend, 'locations', 'rows', false)
  await friend.getByLabel('Pack name').fill('From a friend')
  await button(friend, 'Save pack').click()
  await expect(friend.getByRole('heading', { name: 'Edit pack' })).toBeVisible()
  await friend.goBack()
  await expect(friend).toHaveURL(/#\/packs$/)
  expect(JSON.parse(await exported(friend, 'From a friend')).locations).toEqual(original.locations)

  await importFile(friend, 'big.json', Buffer.from(JSON.stringify(largestPack())))
  await button(friend, 'Export').click()
  await expect(button(friend, 'Share as a link')).toBeHidden()
  await Promise.all([friend.waitForEvent('download'), button(friend, 'Share as a file').click()])
})

test('a link or a workbook that would unpack past the limit is refused', async ({ devices }) => {
  const page = await devices.open()
  const [link, workbook] = [packForLink(' '.repeat(50 * 2 ** 20)), workbookBomb(50, true)]
  for (const open of [
    () => chooseFile(page, 'a.xlsx', workbook),
    () => page.goto(`./#/packs?link=${link}`),
  ]) {
    await open()
    const started = Date.now()
    // This looks at every frame, where `expect` would look ever more seldom.
    await page.waitForFunction(() => document.querySelector('dialog [role="alert"]')?.textContent)
    console.log(`    Refused after ${Date.now() - started} ms`)
    await expect(page.getByRole('alert')).toContainText('unpacks to more than the limit of 4 MB')
    await closeSheet(page)
  }
})
