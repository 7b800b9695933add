import { chromium, type Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { contextOptions, launchOptions } from '../../support/browser'
import { expect, test } from '../../support/fixtures'
import {
  addLocalPlayer,
  button,
  chooseGame,
  dialog,
  endGame,
  expectInRoom,
  hostRoom,
  joinRoom,
  leaveRoom,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { filesIn, NEXT, writeNextVersion } from './builds'
import { startStaticSite } from './staticSite'

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Version/18.4 Safari/604.1'

const offlineReady = (page: Page) => expect(page.getByTestId('offline-ready')).toBeVisible()
const newScript = (page: Page) => page.locator(`script[src*="/${NEXT}"]`)

/** The browser's own cache would hide a file that the service worker lacks. */
async function clearHttpCache(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Network.clearBrowserCache')
}

test('on a static host under a sub-path, Parlour installs, makes right links and works offline', async ({
  browser,
  server,
  faults,
}, testInfo) => {
  const site = await startStaticSite('/games/parlour', server.url)
  const home = site.url
  const guest = await browser.newPage(contextOptions())
  faults.watch(guest.context(), home, server.url)

  // Chromium installs nothing into a private context.
  const profile = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    ...launchOptions(),
    ...contextOptions(),
  })
  try {
    faults.watch(profile, home, server.url)
    const page = await profile.newPage()
    await page.goto(home.slice(0, -1))
    await offlineReady(page)

    const session = await profile.newCDPSession(page)
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
    const { manifest } = await session.send('Page.getAppManifest')
    expect([manifest.startUrl, manifest.scope]).toEqual([home, home])

    const cached = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
      const requests = await Promise.all(stores.map((store) => store.keys()))
      return requests.flat().map(({ url }) => url.split('?')[0])
    })
    const wanted = filesIn('dist').filter((file) => !['config.json', 'sw.js'].includes(file))
    expect(cached.sort()).toEqual(wanted.map((file) => home + file).sort())

    // A link that a messenger has added to must not be handed on.
    await page.goto(`${home}?from=a-messenger`)
    const code = await hostRoom(page, 'Ann')
    const link = await page.getByTestId('join-link').innerText()
    expect(link).toBe(`${home}#/join/${code}`)
    await guest.goto(link)
    await guest.getByLabel('Your name').fill('Bo')
    await button(guest, 'Join').click()
    await expectInRoom(guest)
    await leaveRoom(page)

    await Promise.all([site.stop(), server.stop()])
    await clearHttpCache(page)
    await page.goto(`${home}?from=a-messenger`)
    await offlineReady(page)
    expect(await hostRoom(page, 'Ann')).toMatch(/\w{3}/)
    await expect(page.getByTestId('seat')).toContainText('Ann')
  } finally {
    await Promise.all([profile.close(), guest.close(), site.stop()])
  }
})

test('an iPhone is shown the steps to install', async ({ devices }) => {
  const page = await devices.open({
    size: 'small',
    before: (page) =>
      page.addInitScript(
        (value) => Object.defineProperty(navigator, 'userAgent', { value }),
        IPHONE,
      ),
  })
  await expect(page.getByTestId('offline-ready')).toContainText('for a week')
  await shot(page, 'home-iphone')
  await button(page, 'Install Parlour').click()
  await expect(dialog(page, 'Install Parlour')).toContainText('Add to Home Screen')
  await expectAccessible(page)
  await shot(page, 'install-steps')
  await page.keyboard.press('Escape')
  await expect(button(page, 'Install Parlour')).toBeFocused()
})

test('a version published during a round reloads nobody, and is offered afterwards with all data kept', async ({
  devices,
  server,
}, testInfo) => {
  const [host, guest] = [await devices.open(), await devices.open()]
  await Promise.all([host, guest].map(offlineReady))
  await joinRoom(guest, await hostRoom(host, 'Ann'), 'Bo')
  await addLocalPlayer(host, 'Cy')
  await chooseGame(host, 'Spyfall')
  await startGame(host)
  await expect(button(guest, 'Show card')).toBeVisible()

  await server.stop()
  await server.start({ dir: writeNextVersion(testInfo.outputPath('next')) })
  await clearHttpCache(host)

  // The host takes the update in a second tab, which replaces the worker of the first tab too.
  const tab = await host.context().newPage()
  await tab.goto(server.url)
  await expect(button(tab, 'Update')).toBeVisible()
  await expect(newScript(tab)).toHaveCount(0)
  await expectAccessible(tab)
  await shot(tab, 'update-offer')
  await button(tab, 'Update').click()
  await expect(newScript(tab)).toBeAttached()
  await offlineReady(tab)
  await tab.close()

  // The old version's files are gone from the server, yet those not loaded so far still load.
  await endGame(host)
  await chooseGame(host, 'Typing')
  for (const page of [host, guest]) {
    await expect(page.getByTestId('seat')).toHaveCount(3)
    await expect(newScript(page)).toHaveCount(0)
    await expect(button(page, 'Update')).toHaveCount(0)
  }
  await leaveRoom(guest)
  await leaveRoom(host)
  await hostRoom(host, 'Ann')
  await leaveRoom(host)

  for (const [page, name] of [
    [host, 'Ann'],
    [guest, 'Bo'],
  ] as const) {
    await button(page, 'Update').click()
    await expect(newScript(page)).toBeAttached()
    await page.getByRole('link', { name: 'Settings' }).click()
    await expect(page.getByLabel('Your name')).toHaveValue(name)
    await expect(button(page, 'Update')).toHaveCount(0)
  }
})
