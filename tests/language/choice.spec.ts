import { readdirSync } from 'node:fs'
import { expect, test } from '../support/fixtures'
import { wordsOf } from '../support/languages'
import { button } from '../support/room'

test('a page starts in the browser’s language, and fetches no other', async ({ devices }) => {
  const fetched: string[] = []
  const page = await devices.open({
    locale: 'pt-PT',
    before: async (page) => page.on('request', (request) => fetched.push(request.url())),
  })
  const say = wordsOf('pt-BR')
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR')
  await expect(page).toHaveTitle(say('page-title'))
  await page
    .getByRole('link', { name: say('joust-title') })
    .first()
    .click()
  await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible()
  const words = fetched.flatMap((url) => /words-\w+\.(\w+\.[\w-]+)\.json$/.exec(url)?.[1] ?? [])
  expect(words.sort()).toEqual(['app.pt-BR', 'home.pt-BR', 'joust.pt-BR'])

  await expect
    .poll(() =>
      page.evaluate(async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
        const stored = (await Promise.all(stores.map((store) => store.keys()))).flat()
        return stored.map(({ url }) => new URL(url).pathname.split('/').at(-1))
      }),
    )
    .toEqual(
      expect.arrayContaining(readdirSync('dist/assets').filter((file) => file.endsWith('.json'))),
    )
})

test('a choice on the join screen keeps what was typed, and outlasts a reload', async ({
  devices,
}) => {
  const page = await devices.open({ size: 'small', path: '/join', locale: 'nl' })
  const say = wordsOf('ar')
  await page.getByLabel('Your name').fill('Ann')
  await page.getByLabel('Room code').fill('B2T')
  await button(page, 'Language').click()
  await expect(page.getByRole('dialog')).toContainText('No native speaker has checked them')
  await button(page, 'العربية').click()
  await expect(page.getByLabel(say('room-your-name'))).toHaveValue('Ann')
  await expect(page.locator('input[dir="ltr"]')).toHaveValue('B2T')

  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(say('home-join'))
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl')
})

test('a language that cannot be fetched says so, and the page stays usable', async ({
  devices,
}) => {
  devices.allow(/\.de\.json/)
  const page = await devices.open({
    // As on a first visit that loses the network before anything is stored.
    before: (page) => page.addInitScript(() => delete Navigator.prototype.serviceWorker),
  })
  await page.route('**/*.de.json', (route) => route.abort())
  await button(page, 'Language').click()
  await button(page, 'Deutsch').click()
  await expect(page.getByRole('alert')).toContainText('That language didn’t load')
  await expect(page.getByRole('link', { name: 'Host a room' })).toBeVisible()
  await page.unroute('**/*.de.json')
  await button(page, 'Try again').click()
  await expect(page.getByRole('link', { name: wordsOf('de')('home-host') })).toBeVisible()
})

test('a browser that is too old is told so in its own language', async ({ devices }) => {
  const page = await devices.open({
    locale: 'ru-RU',
    before: (page) => page.addInitScript(() => (CSS.supports = () => false)),
  })
  await expect(page.getByRole('heading')).toHaveText(wordsOf('ru')('old-browser-title'))
  await expect(page.getByRole('main')).toContainText('Chrome 105')
})
