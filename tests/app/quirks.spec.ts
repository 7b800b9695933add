import { readdirSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { AGENTS, iphone } from '../device/agents'
import { expectAccessible } from '../support/access'
import { expect, test } from '../support/fixtures'
import { expectPaired, openGuestPairing, openHostPairing } from '../support/pairing'
import { pairingCode, pasteCode, shownCode } from '../support/pairing'
import {
  closeSheet,
  button,
  chooseGame,
  expectInRoom,
  hostRoom,
  joinRoom,
  openTable,
} from '../support/room'
import { startGame } from '../support/room'
import { shot } from '../support/shots'
import { fitLens, holdUp } from './pairing/lens'

/** Has the page's `navigator` answer as another browser's would. */
const posingAs = (agent: object) => (page: Page) =>
  page.addInitScript((agent) => {
    for (const [name, value] of Object.entries(agent)) {
      Object.defineProperty(navigator, name, { value })
    }
  }, agent)

/** While `onMobileData` is set, the browser describes itself with a carrier's address alone. */
const withMobileData = (page: Page) =>
  page.addInitScript(() => {
    const { prototype } = RTCPeerConnection
    const { get } = Object.getOwnPropertyDescriptor(prototype, 'localDescription')!
    Object.defineProperty(prototype, 'localDescription', {
      get() {
        const real = get!.call(this)
        if (!real || !window['onMobileData']) return real
        return { sdp: real.sdp.replace(/\S+( \d+ typ host)/g, '100.72.14.3$1') }
      },
    })
  })

const setMobileData = (page: Page, on: boolean) =>
  page.evaluate((onMobileData) => void Object.assign(window, { onMobileData }), on)

test('a phone with only a carrier’s address is told at once, on either side of a pairing', async ({
  devices,
}) => {
  const host = await devices.open({ size: 'tablet', before: withMobileData })
  const guest = await devices.open({ path: '/join', before: withMobileData })
  await openTable(host)
  await openHostPairing(host)
  for (const page of [host, guest]) await setMobileData(page, true)
  const expectWarned = async (page: Page) => {
    await expect(page.getByRole('alert')).toContainText('turn off mobile data and any VPN')
    await expect(pairingCode(page)).toHaveCount(0)
  }

  await guest.getByLabel('Your name').fill('Ana')
  await button(guest, 'Pair without internet').click()
  await expectWarned(guest)
  await expectAccessible(guest)
  await shot(guest, 'pairing-mobile-data')
  await setMobileData(guest, false)
  await button(guest, 'Try again').click()
  const offer = await shownCode(guest)

  await pasteCode(host, offer)
  await expectWarned(host)
  await setMobileData(host, false)
  await button(host, 'Try again').click()
  await pasteCode(host, offer)
  await pasteCode(guest, await shownCode(host))
  await expectPaired(host, guest)

  // Some Wi-Fi networks hand out such addresses, and there the code must still be had.
  const other = await devices.open({ path: '/join', before: withMobileData })
  await setMobileData(other, true)
  await other.getByLabel('Your name').fill('Bo')
  await button(other, 'Pair without internet').click()
  await button(other, 'Show the code anyway').click()
  await expect(pairingCode(other)).toBeVisible()
})

test('with dark colours forced on, a join link and a pairing code still read by camera', async ({
  devices,
}) => {
  async function forceDark(page: Page) {
    await fitLens(page)
    const browser = await page.context().newCDPSession(page)
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true })
    // Samsung Internet goes further than Chromium, and no page can opt out.
    await page.addInitScript(() => {
      const sheet = new CSSStyleSheet()
      sheet.replaceSync(`
        * { background-color: #121212 !important; color: #ddd !important }
        svg * { fill: #333 !important }`)
      document.adoptedStyleSheets = [sheet]
    })
  }
  const host = await devices.open({ size: 'tablet', theme: 'light', before: forceDark })
  const guest = await devices.open({ path: '/join', theme: 'light', before: forceDark })
  await openTable(host)
  await shot(host, 'forced-dark')
  await guest.getByLabel('Your name').fill('Ana')
  await button(guest, 'Scan').click()
  await holdUp(host, guest)
  await expectInRoom(guest)

  const other = await devices.open({ theme: 'light', before: forceDark })
  await other.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' })
  await openHostPairing(host)
  await openGuestPairing(other, 'Bo')
  await holdUp(other, host)
  await expect(pairingCode(host)).toBeVisible()
})

test('a guest whose screen may lock is warned, in the lobby and before a joust', async ({
  devices,
}) => {
  const granted = (page: Page) =>
    page.addInitScript(() => {
      navigator.wakeLock.request = async () => ({ release: async () => {} }) as WakeLockSentinel
    })
  const installed = (version: string) => async (page: Page) => {
    await granted(page)
    await posingAs(iphone(version, { standalone: true }))(page)
  }
  const host = await devices.open({ before: installed('18.4') })
  const guest = await devices.open({ before: installed('18.3') })
  await joinRoom(guest, await hostRoom(host, 'Ann'), 'Bo')
  await expect(guest.getByText('Turn off auto-lock while you play')).toBeVisible()
  await expect(host.getByText('auto-lock')).toHaveCount(0)

  await chooseGame(host, 'Joust')
  await startGame(host)
  await expect(guest.getByText('a phone that locks is out')).toBeVisible()
  await shot(guest, 'joust-auto-lock')
  await expect(button(host, "I'm ready")).toBeVisible()
  await expect(host.getByText('auto-lock')).toHaveCount(0)
})

test('inside a chat app, what is missing is named, and a room code still works', async ({
  devices,
}) => {
  const code = await openTable(await devices.open({ size: 'tablet' }))
  const guest = await devices.open({
    path: `/join/${code}`,
    async before(page) {
      await posingAs(AGENTS.iphoneInstagram)(page)
      await page.addInitScript(() => {
        for (const name of ['mediaDevices', 'serviceWorker']) delete Navigator.prototype[name]
        Object.defineProperty(window, 'indexedDB', { value: undefined })
      })
    },
  })
  await expect(guest.getByTestId('missing-parts')).toContainText(
    /no camera .* no storage .* open the link in your browser/,
  )
  await expectAccessible(guest)
  await shot(guest, 'join-in-app')
  await guest.getByLabel('Your name').fill('Ana')
  await button(guest, 'Join').click()
  await expectInRoom(guest)
})

test('a browser with no WebRTC says so, shows no link, and offers what works on one device', async ({
  devices,
}) => {
  const page = await devices.open({
    path: '/join/ABC123',
    before: (page) => page.addInitScript(() => delete window.RTCPeerConnection),
  })
  await expect(page.getByRole('alert')).toContainText('This browser cannot connect')
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Spyfall on one phone' }).click()
  await page.getByLabel('Your name').fill('Ann')
  await button(page, 'Open room').click()

  const invitation = page.getByRole('region', { name: 'Invitation' })
  await expect(invitation).toContainText('This browser cannot connect')
  await expect(invitation).not.toContainText(/No internet|#\/join/)
  await expect(invitation.getByRole('img')).toHaveCount(0)
  await expectAccessible(page)
  await closeSheet(page)
  await button(page, 'Add people').click()
  await expect(page.getByLabel('Their name')).toBeVisible()
})

test('a guest plays Spyfall without loading the pack reader', async ({ devices }) => {
  const reader = readdirSync('dist/assets').filter(
    (file) =>
      file.endsWith('.js') &&
      readFileSync(`dist/assets/${file}`, 'utf8').includes('spyfall-read-colons'),
  )
  expect(reader).not.toEqual([])
  const [host, guest] = [await devices.open(), await devices.open()]
  const code = await hostRoom(host, 'Ann')
  await joinRoom(guest, code, 'Bo')
  await joinRoom(await devices.open(), code, 'Cy')
  await chooseGame(host, 'Spyfall')
  await startGame(host)
  await expect(button(guest, 'Show card')).toBeVisible()
  const loaded = await guest.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)),
  )
  expect(loaded).toContainEqual(expect.stringMatching(/^screens-/))
  expect(reader.filter((file) => loaded.includes(file))).toEqual([])
})
