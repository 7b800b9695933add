import { expect, type CDPSession, type Page } from '@playwright/test'
import { button, chooseGame, showMore, tick } from '../../support/room'

const GRAVITY = 9.8
export const STILL = 0
export const GENTLE = 1
export const WILD = 15

const sensors = new WeakMap<Page, CDPSession>()

/** Gives a page a motion sensor that lies still. Call it before the app loads. */
export async function fitSensor(page: Page) {
  const session = await page.context().newCDPSession(page)
  sensors.set(page, session)
  for (const type of ['accelerometer', 'linear-acceleration', 'gyroscope'] as const) {
    await session.send('Emulation.setSensorOverrideEnabled', { enabled: true, type })
  }
  await move(page, STILL)
}

/** From now on, the phone feels this many m/s² beside gravity. */
export async function move(page: Page, force: number) {
  const session = sensors.get(page)
  if (!session) throw new Error('This page has no sensor: open it with `before: fitSensor`')
  const readings = [
    ['linear-acceleration', { x: force, y: 0, z: 0 }],
    ['accelerometer', { x: force, y: 0, z: GRAVITY }],
    ['gyroscope', { x: 0, y: 0, z: 0 }],
  ] as const
  await Promise.all(
    readings.map(([type, xyz]) =>
      session.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz } }),
    ),
  )
}

/** Keeps what a page says, since headless Chromium has no voices. Call it before the app loads. */
export async function recordSpeech(page: Page) {
  await page.addInitScript(() => {
    const said: string[] = []
    Object.assign(window, { said })
    speechSynthesis.speak = (utterance) => void said.push(utterance.text)
  })
}

export function spoken(page: Page): Promise<string[]> {
  return page.evaluate(() => (window as unknown as { said: string[] }).said)
}

/** Notes every text that the matching elements show from now on, however briefly. */
export async function recordTexts(page: Page, selector: string) {
  const texts = await page.evaluateHandle((selector) => {
    const texts = new Set<string>()
    const note = () => {
      for (const element of document.querySelectorAll(selector)) {
        texts.add((element.textContent ?? '').replace(/\s+/g, ' ').trim())
      }
    }
    const changes = { subtree: true, childList: true, characterData: true, attributes: true }
    new MutationObserver(note).observe(document.body, changes)
    note()
    return texts
  }, selector)
  return () => texts.evaluate((texts) => [...texts])
}

export interface JoustChoices {
  mode?: string
  seconds?: number
  rounds?: number
  sensitivity?: 'Low' | 'Medium' | 'High' | 'Extreme' | 'One-shot'
  teams?: 2 | 3 | 4
}

/** In the host's lobby. The host's link keeps its order, so a Start after this has these settings. */
export async function setUpJoust(host: Page, choices: JoustChoices = {}) {
  await chooseGame(host, 'Joust')
  await showMore(host)
  const { mode, seconds, rounds, sensitivity, teams } = choices
  for (const name of [mode, sensitivity, teams]) {
    if (name) await tick(host.getByRole('radio', { name: String(name), exact: true }))
  }
  for (const [name, value] of Object.entries({ 'Round duration': seconds, Rounds: rounds })) {
    if (value === undefined) continue
    const field = host.getByRole('spinbutton', { name, exact: true })
    await field.fill(String(value))
    await field.blur()
    await expect(field).toHaveValue(String(value))
  }
}

/** Returns once the room has taken each tap. The last one starts the countdown. */
export async function getReady(...phones: Page[]) {
  for (const phone of phones) {
    await expect(phone.getByRole('meter')).toBeVisible()
    await button(phone, "I'm ready").click()
    await expect(button(phone, "I'm ready")).toBeHidden()
  }
}

/** Returns once the countdown is over on this phone. */
export async function expectPlaying(phone: Page) {
  await expect(phone.locator('[data-testid="own-number"], .phone-dead')).toBeVisible()
}

/** Shakes a phone until it has died, or the round is over, and lays it still again. */
export async function shakeToDeath(phone: Page) {
  await move(phone, WILD)
  await expect(phone.locator('.phone-dead, [data-testid="scoreboard"]')).toBeVisible()
  await move(phone, STILL)
}

/** Waits for the end of the round, however long that is, and reads its rows from the top. */
export async function readScoreboard(page: Page, players: number) {
  const rows = page.getByTestId('score-row')
  await expect(rows).toHaveCount(players, { timeout: 240_000 })
  return rows.evaluateAll((rows) =>
    rows.map((row) => {
      const [deaths, points, total] = [...row.querySelectorAll('td')].map((cell) =>
        Number(cell.textContent),
      ) as [number, number, number]
      const name = row.querySelector('bdi')?.textContent ?? ''
      return { name, note: row.querySelector('small')?.textContent ?? '', deaths, points, total }
    }),
  )
}
