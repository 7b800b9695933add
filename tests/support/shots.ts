import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page, TestInfo } from '@playwright/test'

const EVIDENCE_TIMEOUT_MS = 10_000

/** Saves a picture of the screen into the folder that `SHOTS_DIR` names, if it names one. */
export async function shot(page: Page, name: string) {
  const folder = process.env.SHOTS_DIR
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' })
}

/** After a failure, leaves each device's picture and text in the test's output folder. */
export async function keepEvidence(pages: Page[], testInfo: TestInfo) {
  if (testInfo.status === testInfo.expectedStatus) return
  const timeout = EVIDENCE_TIMEOUT_MS
  await Promise.allSettled(
    pages.map(async (page, index) => {
      const path = testInfo.outputPath(`device-${index + 1}`)
      await writeFile(`${path}.txt`, await page.locator('body').ariaSnapshot({ timeout }))
      await page.screenshot({ path: `${path}.png`, timeout })
    }),
  )
}
