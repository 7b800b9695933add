import { expect, type Page } from '@playwright/test'
import { button, dialog } from '../../../support/room'

/** With the import sheet open: gives it a file, and waits for the preview. */
export async function previewFile(page: Page, name: string, text: string) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) }
  await page.getByLabel('Choose a file').setInputFiles(file)
  await expect(button(page, 'Save pack')).toBeVisible()
}

export async function savePreview(page: Page) {
  await button(page, 'Save pack').click()
  await expect(dialog(page, 'Import a pack')).toBeHidden()
}

export async function expectNoSideScroll(page: Page) {
  const wide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.sheet-panel')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className),
  )
  expect(wide).toEqual([])
}
