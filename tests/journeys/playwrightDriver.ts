import { expect, type Download, type Page } from '@playwright/test'
import type { Server } from '../support/fixtures'
import { doubleTap } from '../support/taps'
import type { Driver, Journey } from './driver'

const PRESSABLE = ['button', 'link', 'tab', 'radio', 'checkbox', 'switch'] as const

/** Every press is a double tap, and the journey must come out as if it were one. */
export async function runJourney(journey: Journey, page: Page, server: Server) {
  const steps: (() => Promise<unknown>)[] = []
  const saved = new Promise<Download>((resolve) => page.on('download', resolve))
  const control = (name: string | RegExp) =>
    PRESSABLE.map((role) => page.getByRole(role, { name, exact: true })).reduce((a, b) => a.or(b))
  const field = (label: string) => page.getByLabel(label, { exact: true })
  const shown = (text: string | RegExp) => page.getByText(text).filter({ visible: true })

  async function typeWords(label: string) {
    const words = page.getByTestId('word')
    const result = page.getByTestId('result')
    await field(label).focus()
    for (;;) {
      await expect(words.or(result).first()).toBeVisible()
      const before = await words.allTextContents()
      if (await result.isVisible()) return
      if (before.length === 0) continue
      await page.keyboard.type(`${before[0].trim()} `)
      await expect.poll(() => words.allTextContents(), { intervals: [20] }).not.toEqual(before)
    }
  }

  const driver: Driver = {
    visit: (route) => steps.push(() => page.goto(`./#${route}`)),
    reload: () => steps.push(() => page.reload()),
    loseServer: () => steps.push(() => server.stop()),
    press: (name) => steps.push(() => doubleTap(control(name))),
    type: (label, text) => steps.push(() => field(label).fill(text)),
    upload: (label, { name, text }) =>
      steps.push(() =>
        field(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }),
      ),
    uploadSaved: (label) =>
      steps.push(async () => field(label).setInputFiles(await (await saved).path())),
    typeWords: (label) => steps.push(() => typeWords(label)),
    see: (text) => steps.push(() => expect(shown(text).first()).toBeVisible()),
    seeNo: (text) => steps.push(() => expect(shown(text)).toHaveCount(0)),
    seeTestId: (id) =>
      steps.push(() =>
        expect(page.getByTestId(id).filter({ visible: true }).first()).toBeVisible(),
      ),
    seeValue: (label, value) => steps.push(() => expect(field(label)).toHaveValue(value)),
    seeChecked: (name, checked) => steps.push(() => expect(control(name)).toBeChecked({ checked })),
  }
  journey.steps(driver)
  for (const step of steps) await step()
}
