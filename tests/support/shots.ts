import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page, TestInfo } from '@playwright/test'
import { clippedTexts, crampedWords } from './clipping'
import { inEachLanguage } from './languages'

const EVIDENCE_TIMEOUT_MS = 10_000

/**
 * Saves a picture of the screen into the folder that `SHOTS_DIR` names, if it names one. For each of
 * `SHOTS_LANGUAGES` it saves another, with the screen's text and whatever of that is cut off or cramped.
 */
export async function shot(page: Page, name: string) {
  const { SHOTS_DIR: folder, SHOTS_LANGUAGES: tags } = process.env
  if (!folder) return
  const save = (path: string) => page.screenshot({ path: `${path}.png`, animations: 'disabled' })
  await save(join(folder, name))
  // A page whose user has chosen a language keeps it.
  if (!tags || (await page.evaluate(() => localStorage.getItem('parlour:language')))) return
  await inEachLanguage(page, tags.split(','), async (tag) => {
    const path = join(folder, tag, name)
    await save(path)
    const cut = (await page.evaluate(clippedTexts)).map((text) => `\nCUT OFF: ${text}`)
    const cramped = (await page.evaluate(crampedWords)).map((word) => `\nCRAMPED: ${word}`)
    const text = await page.locator('body').ariaSnapshot()
    await writeFile(`${path}.txt`, [text, ...cut, ...cramped].join(''))
  })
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
