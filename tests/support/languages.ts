import { expect, type Page } from '@playwright/test'
import { textsIn } from '../../build/messages/parts'
import { readEntries, readLanguages } from '../../build/messages/read'
import { grammarOf } from '../../src/language/language'
import { fill } from '../../src/language/message'

/** A made-up language: English with each word 40% longer. The page gets it when it asks for French. */
export const LONG = 'long'

function serveLongWords() {
  if ('longWords' in window) return
  const longer = (word: string) =>
    word + word.toLowerCase().slice(word.length - Math.round(word.length * 0.4))
  const stretch = (message: unknown): unknown =>
    typeof message === 'string'
      ? message.replace(/\{\w+\}|\p{L}+/gu, (word) => (word[0] === '{' ? word : longer(word)))
      : (message as unknown[]).map((piece) =>
          Array.isArray(piece) ? [piece[0], each(piece[1]), piece[2]] : stretch(piece),
        )
  const each = (all: object) =>
    Object.fromEntries(Object.entries(all).map(([key, message]) => [key, stretch(message)]))
  const real = fetch
  Object.assign(window, {
    longWords: true,
    async fetch(url: string, options?: RequestInit) {
      if (!String(url).endsWith('.fr.json')) return real(url, options)
      const english = await (await real(url.replace('.fr.', '.en.'))).json()
      return Response.json(Array.isArray(english) ? english.map(stretch) : each(english))
    },
  })
}

/** Changes the browser's language, which a page follows until its user has chosen one. */
export async function setBrowserLanguage(page: Page, tag: string) {
  if (tag === LONG) await page.evaluate(serveLongWords)
  const asked = tag === LONG ? 'fr' : tag
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true })
    dispatchEvent(new Event('languagechange'))
  }, asked)
  await expect(page.locator('html')).toHaveAttribute('lang', asked.replace('-US', ''))
}

/** Shows the screen as it stands in each language, and then in English again. */
export async function inEachLanguage(
  page: Page,
  tags: string[],
  look: (tag: string) => Promise<unknown>,
) {
  for (const tag of tags) {
    await setBrowserLanguage(page, tag)
    await look(tag)
  }
  await setBrowserLanguage(page, 'en-US')
}

/** A language's messages, for finding things on a screen that shows it. */
export function wordsOf(tag: string) {
  const entries = readEntries(tag)
  const grammar = grammarOf(readLanguages().find((one) => one.tag === tag)!)
  return (id: string, parts = {}) => fill(entries.get(id)!.message, parts, grammar)
}

/** A room's code is no word. */
const latinWords = (text: string) => text.match(/[A-Z]?[a-z]{3,}/g) ?? []

let inArabic: Set<string> | undefined

/** On a screen in Arabic: the Latin words that are not in its messages, nor marked as foreign. */
export async function untranslatedWords(page: Page, names: string[]) {
  inArabic ??= new Set(
    [...readEntries('ar').values()]
      .flatMap(({ message }) => textsIn(message))
      .flatMap((text) => latinWords(text.replace(/\{\w+\}/g, ''))),
  )
  const text = await page.evaluate(() => {
    const root = document.querySelector('dialog[open]') ?? document.body
    return [...root.querySelectorAll('*')]
      .filter(
        (one) =>
          one.checkVisibility() && !one.closest('body [lang], [dir="ltr"], .announcer, .toasts'),
      )
      .flatMap((one) => [
        ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => one.getAttribute(name)),
        ...[...one.childNodes].map((node) => node instanceof Text && node.data),
      ])
      .filter(Boolean)
      .join(' ')
  })
  return [...new Set(latinWords(text))].filter(
    (word) => !inArabic!.has(word) && !names.includes(word),
  )
}
