import { test as base, expect, type BrowserContext, type Page } from '@playwright/test'
import { contextOptions, type Looks } from './browser'
import { Faults, UNREACHABLE } from './faults'
import { reservedPort, startLauncher, type Launcher } from './server'
import { keepEvidence } from './shots'

export { expect }

export interface Server {
  /** With a slash at the end. It stays the same through a stop and a start. */
  url: string
  stop(): Promise<void>
  /** `dir` serves another build at the same address. */
  start(options?: { dir?: string }): Promise<void>
}

export interface DeviceOptions extends Looks {
  /** A route, such as `/settings`. */
  path?: string
  /** Runs before the app loads: the place for init scripts and sensor overrides. */
  before?: (page: Page) => Promise<unknown>
}

export interface Devices {
  /** A new device with storage of its own, showing the app. */
  open(options?: DeviceOptions): Promise<Page>
  /** Lets through a console error or a request that this test causes on purpose. */
  allow(pattern: RegExp): void
}

export const test = base.extend<{ faults: Faults; server: Server; devices: Devices }>({
  faults: async ({}, use) => {
    const faults = new Faults()
    await use(faults)
    expect(faults.list(), 'console errors and foreign requests').toEqual([])
  },

  server: async ({ faults }, use, { parallelIndex }) => {
    const port = String(await reservedPort(parallelIndex))
    let launcher: Launcher | undefined
    const server: Server = {
      url: `http://localhost:${port}/`,
      async start({ dir } = {}) {
        launcher = await startLauncher(['--port', port, ...(dir ? ['--dir', dir] : [])])
      },
      async stop() {
        faults.allow(UNREACHABLE)
        await launcher?.stop()
      },
    }
    await server.start()
    await use(server)
    await launcher?.stop()
  },

  devices: async ({ browser, server, faults }, use, testInfo) => {
    const contexts: BrowserContext[] = []
    await use({
      allow: (pattern) => faults.allow(pattern),
      async open({ path, before, ...looks } = {}) {
        const context = await browser.newContext({ ...contextOptions(looks), baseURL: server.url })
        contexts.push(context)
        faults.watch(context, server.url)
        const page = await context.newPage()
        await before?.(page)
        await page.goto(path ? `${server.url}#${path.replace(/^\/?#/, '')}` : server.url)
        return page
      },
    })
    await keepEvidence(
      contexts.flatMap((context) => context.pages()),
      testInfo,
    )
    await Promise.all(contexts.map((context) => context.close()))
  },
})
