import { expect } from '@playwright/test'
import puppeteer, { type Browser, type Page } from 'puppeteer-core'
import { findFirefox } from '../../scripts/programs.js'
import { BRIDGE, ip } from '../network/rig/wifi'
import { SIZES } from '../support/browser'

const HANG_MS = 120_000
const STILL_FOR_FRAMES = 5

/** Runs in the page: the centre of the control with this text, once a click there would reach it. */
async function aim(text: string, stillForFrames: number) {
  function centre() {
    for (const control of document.querySelectorAll('button:enabled, a[href]')) {
      const label = control.ariaLabel ?? (control as HTMLElement).innerText
      const words = label.split('\n').map((line) => line.trim())
      if (!words.includes(text) || control.ariaDisabled === 'true') continue
      control.scrollIntoView({ block: 'nearest', behavior: 'instant' })
      const { x, y, width, height } = control.getBoundingClientRect()
      const point = { x: x + width / 2, y: y + height / 2 }
      if (control.contains(document.elementFromPoint(point.x, point.y))) return point
    }
    return null
  }
  const first = centre()
  for (let frame = 0; first && frame < stillForFrames; frame++) {
    await new Promise(requestAnimationFrame)
    const now = centre()
    if (now?.x !== first.x || now.y !== first.y) return null
  }
  return first
}

/** A phone that runs Firefox. Playwright drives only its own patched build, so this is Puppeteer. */
export class Firefox {
  readonly errors: string[] = []

  private constructor(
    private readonly browser: Browser,
    private readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()))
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

  close() {
    return this.browser.close()
  }

  /** A click on something that is still moving is lost without a word, so this waits first. */
  async press(text: string) {
    let point
    await expect
      .poll(async () => (point = await this.page.evaluate(aim, text, STILL_FOR_FRAMES)), text)
      .not.toBeNull()
    await this.page.mouse.click(point.x, point.y)
  }

  async fill(label: string, text: string) {
    const focus = (label) => {
      const labels = [...document.querySelectorAll('label')]
      const field = labels.find((other) => other.innerText.trim() === label)?.control
      field?.focus()
      return document.activeElement === field
    }
    await expect.poll(() => this.page.evaluate(focus, label), label).toBe(true)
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
