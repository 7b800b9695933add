import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../../../support/access'
import { expect, test } from '../../../support/fixtures'
import { button, closeSheet } from '../../../support/room'
import { shot } from '../../../support/shots'
import { expectNoSideScroll, savePreview } from './browser'
import { expectStored } from '../../../support/stored'

const PASTED = [
  'Icon\tLocation\tRoles\tNotes',
  '🌊\tLighthouse\tKeeper, Tourist, Painter\ta favourite',
  '\t=Café\t@Barista, Poet',
  `\t${'W'.repeat(60)}\t${'M'.repeat(60)}`,
].join('\n')

async function review(page: Page, name: string) {
  await expectAccessible(page)
  await expectNoSideScroll(page)
  await shot(page, `packs-${name}`)
}

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], name))
      return transfer
    },
    [name, text],
  )
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

test('a pasted table is previewed, edited, kept, and comes back the same from its export', async ({
  devices,
}) => {
  test.slow()
  const page = await devices.open({ size: 'small', path: '/packs' })
  const locations = page.getByRole('list', { name: 'Locations' }).getByRole('listitem')

  await button(page, 'Import a pack').click()
  await drop(page, 'book.xlsx', 'PK\x03\x04')
  await expect(page.getByRole('alert')).toContainText('Save it as .xlsx or CSV')
  await review(page, 'import')
  await page.getByLabel('Or paste').fill(PASTED)
  await button(page, 'Preview').click()
  await expect(page.getByTestId('shelf-warnings')).toContainText('“Notes”')
  await page.getByLabel('Pack name').fill('Seaside')
  await review(page, 'preview')
  await savePreview(page)

  await page.getByRole('button', { name: /^Edit Lighthouse/ }).press('Enter')
  await page.getByLabel('Roles').fill('Keeper\nGhost, retired')
  await review(page, 'location')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('button', { name: /^Edit Lighthouse/ })).toBeFocused()
  await expectStored(page, 'Ghost, retired')
  await page.reload()
  await expect(locations.first()).toContainText('Keeper · Ghost, retired')
  await review(page, 'editor')

  const files: { name: string; text: string }[] = []
  await button(page, 'Export').click()
  await review(page, 'export')
  for (const form of ['JSON', 'CSV']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, `Download ${form}`).click(),
    ])
    files.push({
      name: download.suggestedFilename(),
      text: readFileSync(await download.path(), 'utf8'),
    })
  }
  expect(files.map(({ name }) => name)).toEqual(['Seaside.json', 'Seaside.csv'])
  await closeSheet(page)

  const asText = async () => {
    await button(page, 'Edit as text').click()
    return page.getByLabel('A location on each line').inputValue()
  }
  const original = await asText()
  await review(page, 'text')
  for (const [index, { name, text }] of files.entries()) {
    await closeSheet(page)
    await page.getByRole('link', { name: 'Back' }).click()
    await expect(button(page, 'New pack')).toBeVisible()
    if (index === 1) await review(page, 'list')
    await drop(page, name, text)
    await savePreview(page)
    await expect(page.getByLabel('Pack name')).toHaveValue(`Seaside ${index + 2}`)
    expect(await asText()).toBe(original)
  }
})

test('a file that is not UTF-8 is previewed in the encoding chosen', async ({ devices }) => {
  const page = await devices.open({ size: 'phone', path: '/packs' })
  const first = page.getByRole('list', { name: 'Locations' }).getByRole('listitem').first()
  const encoding = page.getByLabel('Text encoding')
  const file = page.getByLabel('Choose a file')

  await button(page, 'Import a pack').click()
  await file.setInputFiles({
    name: 'Mac.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Caf\x8e: Barista', 'latin1'),
  })
  await expect(page.getByTestId('encoding-cause')).toContainText('encoding is not UTF-8')
  await expect(encoding).toHaveValue('windows-1252')
  await encoding.selectOption('macintosh')
  await expect(first).toContainText('Café')
  await button(page, 'Go back').click()

  await page.evaluate(() => Object.defineProperty(navigator, 'language', { value: 'pl-PL' }))
  await file.setInputFiles('tests/games/spyfall/packs/fixtures/excel-polish.csv')
  await expect(encoding).toHaveValue('windows-1250')
  await expect(first).toContainText('Łódź')
  await review(page, 'encoding')
  await page.getByLabel('Pack name').fill('Polska')
  await encoding.focus()
  await encoding.selectOption('shift_jis')
  await expect(page.getByRole('alert')).toContainText('cannot be read in this encoding')
  await expect(encoding).toBeFocused()
  await review(page, 'encoding-wrong')
  await encoding.selectOption('windows-1250')
  await savePreview(page)
  await expect(page.getByLabel('Pack name')).toHaveValue('Polska')
  await expectStored(page, 'Żeglarz')
})

test('a built-in pack cannot be changed, but its copy can', async ({ devices }) => {
  const page = await devices.open({ size: 'phone', path: '/packs/classic' })
  await expect(page.getByText('Armored Truck Driver')).toBeVisible()
  await expect(button(page, 'Add location').or(button(page, 'Delete'))).toHaveCount(0)
  await review(page, 'built-in')
  await button(page, 'Copy').click()
  await expect(page.getByLabel('Pack name')).toHaveValue('Classic 2')
  await expect(button(page, 'Add location')).toBeEnabled()
  await shot(page, 'packs-copy')
})

test('two tabs keep each other’s work, and Back asks about a location that is not saved', async ({
  devices,
}) => {
  const one = await devices.open({ path: '/packs' })
  await button(one, 'New pack').click()
  await one.getByLabel('Pack name').fill('Coast')
  await expectStored(one, 'Coast')
  const two = await one.context().newPage()
  await two.goto(one.url())
  await expect(two.getByLabel('Pack name')).toHaveValue('Coast')
  for (const [page, name] of [
    [one, 'Pier'],
    [two, 'Dune'],
  ] as const) {
    await button(page, 'Add location').click()
    await page.getByLabel('Location name').fill(name)
    await button(page, 'Done').click()
    await expectStored(page, name)
  }
  await two.reload()
  await expect(two.getByRole('heading', { name: '2 locations' })).toBeVisible()

  await button(one, 'Add location').click()
  await one.getByLabel('Roles').fill('Diver')
  await one.evaluate(() => history.back())
  await button(one, 'Cancel').click()
  await expect(one.getByLabel('Roles')).toHaveValue('Diver')
})
