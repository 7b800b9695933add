import { expect, type Page } from '@playwright/test'
import { toText } from '../../src/games/spyfall/packs/asText'
import { writeCsv, writeJson } from '../../src/games/spyfall/packs/write'
import { largestPack } from '../../tests/games/spyfall/packs/largest'
import { button } from '../../tests/support/room'
import type { Measure } from '../measure'
import { rounded, spread } from '../statistics'

const READS = 3
const READ_TARGET_MS = 1000
const KEYS = 30
const KEY_TARGET_MS = 100
const HUGE_BYTES = 100 * 2 ** 20

/** From the choice of a file until its preview or its refusal is painted. A number is a file's size. */
function timeImport(page: Page, content: string | number): Promise<number> {
  return page.getByLabel('Choose a file').evaluate(async (input: HTMLInputElement, content) => {
    const transfer = new DataTransfer()
    const part = typeof content === 'number' ? new Uint8Array(content) : content
    transfer.items.add(new File([part], 'pack'))
    input.files = transfer.files
    const began = performance.now()
    input.dispatchEvent(new Event('change'))
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    while (!document.querySelector('dialog[open] :is(ul, [role="alert"])'))
    return performance.now() - began
  }, content)
}

/** For each letter added to the field, the time until the next frame is painted. */
function timeKeys(page: Page, label: string): Promise<number[]> {
  return page.getByLabel(label).evaluate(async (field: HTMLInputElement, keys) => {
    const times = []
    for (let key = 1; key <= keys; key++) {
      await new Promise((resolve) => setTimeout(resolve, 150))
      const began = performance.now()
      field.value = 'k'.repeat(key)
      field.dispatchEvent(new Event('input'))
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      times.push(performance.now() - began)
    }
    return times
  }, KEYS)
}

/** A pack at every limit, imported in each form and then edited, in the app's own pages. */
export const packRead: Measure = async (stage) => {
  const page = await stage.open()
  await expect(page.getByTestId('offline-ready')).toBeAttached({ timeout: 60_000 })
  await page.getByRole('link', { name: 'Location packs' }).click()
  await button(page, 'Import a pack').click()

  const refusalMs = rounded(await timeImport(page, HUGE_BYTES))
  await expect(page.getByRole('alert')).toContainText('4 MB')
  await button(page, 'Close').click()
  await button(page, 'Import a pack').click()

  // Four bytes for each character, which makes the largest file, and a glyph that every system has.
  const pack = largestPack('𝐀')
  const files = { JSON: writeJson(pack), CSV: writeCsv(pack), text: toText(pack.locations) }
  const readMs: Record<string, number> = {}
  for (const [form, text] of Object.entries(files)) {
    const times = []
    for (let read = 0; read < READS; read++) {
      if (await button(page, 'Go back').isVisible()) await button(page, 'Go back').click()
      times.push(await timeImport(page, text))
      await expect(page.getByText('Found 500 locations')).toBeVisible()
    }
    readMs[form] = spread(times).max
  }

  await button(page, 'Save pack').click()
  await page.getByRole('listitem').first().getByRole('button', { name: /^Edit/ }).click()
  const keyMs = spread(await timeKeys(page, 'Location name'))
  return {
    data: { readMs, refusalMs, keyMs },
    rows: [
      ...Object.entries(readMs).map(([form, ms]) => ({
        figure: `Largest pack as ${form}: file to preview`,
        measured: `${ms} ms`,
        target: `< ${READ_TARGET_MS} ms`,
        met: ms < READ_TARGET_MS,
      })),
      { figure: 'A 100 MB file: refusal', measured: `${refusalMs} ms` },
      {
        figure: 'Largest pack: key to frame, p50 / p95',
        measured: `${keyMs.p50} / ${keyMs.p95} ms`,
        target: `p95 < ${KEY_TARGET_MS} ms`,
        met: keyMs.p95 < KEY_TARGET_MS,
      },
    ],
  }
}
