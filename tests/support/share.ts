import { expect, type Locator } from '@playwright/test'

/** Taps a button that shares a link, in a browser with no share sheet, and gives what it copied. */
export async function copiedBy(button: Locator): Promise<string> {
  const page = button.page()
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await button.click()
  await expect(page.getByText('The link is copied')).toBeVisible()
  return page.evaluate(() => navigator.clipboard.readText())
}
