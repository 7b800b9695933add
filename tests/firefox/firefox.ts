import { expect } from '@playwright/test'
import puppeteer, { type Browser, type Page } from 'puppeteer-core'
import { findFirefox } from '../../scripts/programs.js'
import { aim, FIELDS, findNamed, inPage, PRESSABLE } from '../journeys/inPage'
import { BRIDGE, ip } from '../network/rig/wifi'
import { SIZES } from '../support/browser'

const HANG_MS = 120_000
/** What Firefox itself logs when it gives up a waiting spare, which it does after about 5 s. */
const SPARE_GIVEN_UP = 'WebRTC: ICE failed'

/** A phone that runs Firefox. Playwright drives only its own patched build, so this is Puppeteer. */
export class Firefox {
  readonly errors: string[] = []

  private constructor(
    private readonly browser: Browser,
    private readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.note(String(error)))
    page.on('console', (line) => line.type() === 'error' && this.note(line.text()))
  }

  private note(error: string) {
    if (!error.includes(SPARE_GIVEN_UP)) this.errors.push(error)
  }

  /** It runs in the test's own namespace, so its address is the bridge's. */
  static async open(url: string): Promise<Firefox> {
    // A phone on Wi-Fi has a default route, and Firefox finds its own address by it.
    ip(`route add default dev ${BRIDGE}`)
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      acceptInsecureCerts: true,
      defaultViewport: SIZES.phone,
      timeout: HANG_MS,
      extraPrefsFirefox: {
        'media.navigator.streams.fake': true,
        'media.navigator.permission.disabled': true,
      },
    })
    const firefox = new Firefox(browser, await browser.newPage())
    await firefox.page.goto(url, { timeout: HANG_MS })
    return firefox
  }

  reload() {
    return this.page.reload({ timeout: HANG_MS })
  }

  close() {
    return this.browser.close()
  }

  /** A click on something that is still moving is lost without a word, so this waits first. */
  async press(text: string) {
    let point
    await expect
      .poll(async () => (point = await this.page.evaluate(inPage(aim, PRESSABLE, text))), text)
      .not.toBeNull()
    await this.page.mouse.click(point.x, point.y)
  }

  async fill(label: string, text: string) {
    const focus = (fields: string, label: string) => {
      const field = findNamed(fields, label)
      field?.focus()
      return document.activeElement === field
    }
    await expect.poll(() => this.page.evaluate(inPage(focus, FIELDS, label)), label).toBe(true)
    await this.page.keyboard.type(text)
  }

  /** The text of the element with this test id, or that attribute of it. Null if there is none. */
  read(testId: string, attribute?: string): Promise<string | null> {
    return this.page.evaluate(
      (testId, attribute) => {
        const element = document.querySelector(`[data-testid="${testId}"]`)
        return (attribute ? element?.getAttribute(attribute) : element?.textContent) ?? null
      },
      testId,
      attribute,
    )
  }

  /** Waits for the element with this test id to hold the text. */
  async see(testId: string, text = '') {
    await expect.poll(() => this.read(testId), testId).toEqual(expect.stringContaining(text))
  }
}
