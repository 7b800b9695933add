import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Browser, type BrowserContext, type Page } from '@playwright/test'
import { contextOptions, launchOptions } from '../tests/support/browser'
import type { OpenOptions, Stage } from './measure'

/**
 * Makes the tests' helpers tap where they would click. A page that has once seen a mouse looks under
 * it after each layout and tracks it ten times a second, which a phone never pays for.
 */
function useFingers(page: Page): Page {
  const frame = page.mainFrame()
  frame.click = frame.check = frame.tap
  return page
}

export function stageOn(browser: Browser, url: string): Stage {
  async function load(context: BrowserContext, { path = '', before }: OpenOptions): Promise<Page> {
    // tsx wraps named functions in this helper, also in those that are sent to a page.
    await context.addInitScript('globalThis.__name = (run) => run')
    const page = context.pages()[0] ?? (await context.newPage())
    page.on('pageerror', (error) => console.error(`${path || 'Parlour'}: ${error.message}`))
    await before?.(page)
    await page.goto(url + path)
    return page
  }

  return {
    async open(options = {}) {
      return load(await browser.newContext({ ...contextOptions(options), baseURL: url }), options)
    },
    async openApart(options = {}) {
      const profile = mkdtempSync(join(tmpdir(), 'parlour-profile-'))
      const context = await chromium.launchPersistentContext(profile, {
        ...launchOptions(),
        ...contextOptions(options),
        hasTouch: true,
        baseURL: url,
      })
      process.once('exit', () => rmSync(profile, { recursive: true, force: true }))
      return useFingers(await load(context, options))
    },
    async slowDown(page, rate) {
      const session = await page.context().newCDPSession(page)
      await session.send('Emulation.setCPUThrottlingRate', { rate })
    },
  }
}
