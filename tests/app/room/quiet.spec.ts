import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'
import { allReady, askAloud, findAsker, readCards } from '../../games/spyfall/play'
import { expect, test, type Devices } from '../../support/fixtures'
import { hostRoom, joinRoom, startGame } from '../../support/room'
import { watchFrames } from '../../support/trace'

/** Notes the page's real audio context, and how many tones it has been given. */
function listen(page: Page) {
  return page.addInitScript(() => {
    const heard = { audio: null as AudioContext | null, tones: 0 }
    Object.assign(window, { heard })
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        heard.audio = this
      }
      createOscillator() {
        heard.tones++
        return super.createOscillator()
      }
    }
  })
}

const speakerOf = (page: Page) =>
  page.evaluate<{ state: string; tones: number }>(
    '({ state: heard.audio?.state, tones: heard.tones })',
  )

async function expectResting(page: Page) {
  await expect.poll(async () => (await speakerOf(page)).state).toBe('suspended')
}

async function lobbyOfThree(devices: Devices) {
  const phones = []
  let code = ''
  for (const name of ['Ada', 'Ben', 'Cy']) {
    const page = await devices.open({ before: listen })
    if (code) await joinRoom(page, code, name)
    else code = await hostRoom(page, name)
    phones.push({ page, name })
  }
  return phones
}

async function framesIn(browser: Browser, ms: number) {
  const count = await watchFrames(browser)
  await sleep(ms)
  return count()
}

test('a quiet lobby draws nothing, and lets every speaker rest', async ({ devices, browser }) => {
  const phones = await lobbyOfThree(devices)
  for (const { page } of phones) {
    await expectResting(page)
    await expect(page.getByTestId('announcer')).toBeEmpty()
  }
  expect(await framesIn(browser, 6000)).toBe(0)
})

test('a quiet round draws only its clocks, and a turn wakes a resting speaker', async ({
  devices,
  browser,
}) => {
  const phones = await lobbyOfThree(devices)
  await startGame(phones[0].page)
  await readCards(phones)
  await allReady(phones)
  for (const { page } of phones) {
    await expectResting(page)
    await expect(page.getByTestId('announcer')).toBeEmpty()
  }
  const began = Date.now()
  const frames = await framesIn(browser, 5000)
  const seconds = Math.ceil((Date.now() - began) / 1000)
  expect(frames).toBeGreaterThan(0)
  expect(frames).toBeLessThanOrEqual(phones.length * (seconds + 1))

  const next = phones[(phones.indexOf(await findAsker(phones)) + 1) % phones.length]
  const { tones } = await speakerOf(next.page)
  await askAloud(phones)
  await expect.poll(async () => (await speakerOf(next.page)).tones).toBeGreaterThan(tones)
  await expectResting(next.page)
})
