import { expect, type Page } from '@playwright/test'
import { button, tick } from '../../support/room'

export type ModeTitle = 'Countdown' | 'Speed Run' | 'Rhythm Master' | 'Classic' | 'Sentence'

export const field = (page: Page) => page.getByLabel('Type here')
export const words = (page: Page) => page.getByTestId('word')
export const result = (page: Page) => page.getByTestId('result')

/** In the lobby or on the solo menu. `amount` is how a setting's label starts: "10 words", "Relaxed". */
export async function chooseMode(page: Page, mode: ModeTitle, amount?: string): Promise<void> {
  await tick(page.getByRole('radio', { name: mode, exact: true }))
  if (amount) await tick(page.getByRole('radio', { name: new RegExp(`^${amount}`) }))
}

/** In the lobby: imports a word list, which is then the chosen one. */
export async function pasteList(page: Page, name: string, text: string): Promise<void> {
  await button(page, 'Import a list').click()
  await page.getByLabel('Or paste a list or a table').fill(text)
  await button(page, 'Preview').click()
  await page.getByLabel('List name').fill(name)
  await button(page, 'Save list').click()
  await expect(page.getByLabel('Word list').locator('option:checked')).toContainText(name)
}

/** From the home screen to the solo menu. */
export async function openSolo(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Play solo' }).click()
  await expect(button(page, 'Start')).toBeVisible()
}

/** Gives the words on screen, once the countdown is over and the field has the focus. */
export async function readWords(page: Page): Promise<string[]> {
  await expect(words(page).first()).toBeVisible()
  await expect(field(page)).toBeFocused()
  return words(page).allTextContents()
}

/** From the solo menu to a run whose words are on screen. Gives them. */
export async function startSolo(page: Page, mode: ModeTitle, amount?: string): Promise<string[]> {
  await chooseMode(page, mode, amount)
  await button(page, 'Start').click()
  return readWords(page)
}

export async function sayReady(page: Page): Promise<void> {
  await button(page, "I'm ready").click()
  await expect(button(page, "I'm ready")).toBeHidden()
}

/** After the host's Start: every phone gets ready. Gives the words, once all of them show. */
export async function beginRace(phones: Page[]): Promise<string[]> {
  for (const phone of phones) await sayReady(phone)
  const [first = []] = await Promise.all(phones.map(readWords))
  return first
}

/**
 * Types the first `count` words that remain, and waits until they are gone. The page reads and
 * types in one step, since a host that falls silent in between would hide the words and take no keys.
 */
export async function typeWords(page: Page, count: number): Promise<void> {
  await readWords(page)
  await page.evaluate(async (count) => {
    const shown = () => [...document.querySelectorAll('[data-testid="word"]')]
    const frame = () => new Promise(requestAnimationFrame)
    while (shown().length === 0) await frame()
    const taken = shown().slice(0, count)
    document.execCommand('insertText', false, taken.map((word) => `${word.textContent} `).join(''))
    while (taken.some((word) => shown().includes(word))) await frame()
  }, count)
}

/** Types all that remains of a Speed Run, Classic or Sentence, and waits for its result. */
export async function typeToResult(page: Page): Promise<void> {
  await typeWords(page, Infinity)
  await expect(result(page)).toBeVisible()
}

/**
 * Removes `count` words from inside the page, as soon as they show, so that a slow test runner
 * cannot miss a clock. Gives every word on screen, with its position, before and after each.
 */
export function typeAgainstClock(page: Page, count: number) {
  return page.evaluate(async (count) => {
    const frame = () => new Promise(requestAnimationFrame)
    const look = () =>
      [...document.querySelectorAll('[data-testid="word"]')].map((word) => {
        const { x, y } = word.getBoundingClientRect()
        return { text: word.textContent, x, y }
      })
    const screens = []
    while (screens.length <= count) {
      const screen = look()
      if (document.querySelector('[data-testid="result"]')) throw new Error('The run ended early')
      if (screen.length > 0) screens.push(screen)
      if (screen.length > 0 && screens.length <= count) {
        document.execCommand('insertText', false, `${screen[0]!.text} `)
      }
      await frame()
    }
    return screens
  }, count)
}

/** One of the figures on a result, by its name. */
export function figure(page: Page, name: string) {
  const term = page.getByRole('term').and(page.getByText(name, { exact: true }))
  return result(page).locator('dl > div').filter({ has: term }).getByRole('definition')
}
