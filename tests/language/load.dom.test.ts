import { beforeEach, expect, test, vi } from 'vitest'

/** A page that has loaded nothing yet, and whose requests are answered by hand. */
async function page() {
  vi.resetModules()
  const asked = new Map<string, (response: Response) => void>()
  vi.stubGlobal('fetch', (url: string) => {
    return new Promise((resolve) => asked.set(url.replace(/^[^.]+\.|\.json$/g, ''), resolve))
  })
  async function answer(name: string, body: unknown, status = 200) {
    await vi.waitFor(() => expect([...asked.keys()]).toContain(name))
    asked.get(name)!(new Response(JSON.stringify(body), { status }))
    asked.delete(name)
  }
  const load = await import('../../src/language/load')
  const { t } = await import('../../src/language/t')
  const show = (tag: string) => load.switchLanguage(load.findLanguage(tag)!)
  await Promise.all([show('en'), answer('home.en', { language: 'Language' })])
  return { ...load, t, show, answer, asked }
}

beforeEach(() => () => vi.unstubAllGlobals())

test('a new language shows only once it has the words of a game that loaded meanwhile', async () => {
  const { show, answer, withMessages, t } = await page()
  const shown = show('ar')
  const game = withMessages(['joust'], Promise.resolve('code'))
  await Promise.all([answer('joust', ['hit']), answer('joust.en', ['Hit'])])
  expect([await game, t('hit')]).toEqual(['code', 'Hit'])
  await answer('home.ar', { language: 'اللغة' })
  expect(t('language')).toBe('Language')
  await Promise.all([shown, answer('joust.ar', ['ضربة'])])
  const { lang, dir } = document.documentElement
  expect([t('hit'), lang, dir]).toEqual(['ضربة', 'ar', 'rtl'])
})

test('of two choices the later one holds, whichever loads first', async () => {
  const { show, answer, t } = await page()
  const both = [show('de'), show('fr')]
  await Promise.all([both[1], answer('home.fr', { language: 'Langue' })])
  await Promise.all([both[0], answer('home.de', { language: 'Sprache' })])
  expect(t('language')).toBe('Langue')
})

test('a language that does not load leaves the old one, and can be tried again', async () => {
  const { show, answer, t } = await page()
  await Promise.all([expect(show('de')).rejects.toThrow(), answer('home.de', null, 503)])
  expect(t('language')).toBe('Language')
  await Promise.all([show('de'), answer('home.de', { language: 'Sprache' })])
  expect(t('language')).toBe('Sprache')
})
