import { readFile } from 'node:fs/promises'
import { expect, type Page } from '@playwright/test'
import { button } from '../../support/room'

export async function expectRevealed(page: Page) {
  await expect(page.getByTestId('finale')).toHaveAttribute('data-revealed', 'true')
}

/** Each step from the winner's down, as "1st 7 Ada, Ben". */
export function readPodium(page: Page): Promise<string[]> {
  return page.getByTestId('podium').evaluateAll((steps) =>
    steps.map((step) => {
      const text = (selector: string) =>
        [...step.querySelectorAll(selector)].map((one) => one.textContent)
      return `${text('.plinth strong')} ${text('.count-up')} ${text('bdi').join(', ')}`
    }),
  )
}

/** Each award's names and figure, by its title. */
export async function readAwards(page: Page): Promise<Record<string, string>> {
  const cards = await page
    .getByTestId('award')
    .evaluateAll((all) =>
      all.map((card) => ['h3', 'bdi', 'p'].map((part) => card.querySelector(part)!.textContent)),
    )
  return Object.fromEntries(cards.map(([title, names, figure]) => [title, `${names}: ${figure}`]))
}

export async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return readFile(await file.path())
}
