// Usage: npm run bench -- [--json FILE] [--only NAME[,NAME…]]
import { rmSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { chromium, type Browser } from '@playwright/test'
import { contextOptions, launchOptions } from '../tests/support/browser'
import { startLauncher } from '../tests/support/server'
import type { Measure, Row, Stage } from './measure'
import { joustTable } from './measures/joustTable'
import { latency } from './measures/latency'
import { packRead } from './measures/packRead'
import { payload } from './measures/payload'
import { soak } from './measures/soak'
import { start } from './measures/start'
import { tick } from './measures/tick'
import { typingKeys } from './measures/typingKeys'
import { buildSite } from './site'

const MEASURES: Record<string, Measure> = {
  latency,
  tick,
  payload,
  joustTable,
  typingKeys,
  start,
  packRead,
  soak,
}

function stageOn(browser: Browser, url: string): Stage {
  return {
    async open({ path = '', before, ...looks } = {}) {
      const context = await browser.newContext({ ...contextOptions(looks), baseURL: url })
      // tsx wraps named functions in this helper, also in those that are sent to a page.
      await context.addInitScript('globalThis.__name = (run) => run')
      const page = await context.newPage()
      page.on('pageerror', (error) => console.error(`${path || 'Parlour'}: ${error.message}`))
      await before?.(page)
      await page.goto(url + path)
      return page
    },
    async slowDown(page, rate) {
      const session = await page.context().newCDPSession(page)
      await session.send('Emulation.setCPUThrottlingRate', { rate })
    },
  }
}

const { values } = parseArgs({ options: { json: { type: 'string' }, only: { type: 'string' } } })
const names = values.only?.split(',') ?? Object.keys(MEASURES)
const unknown = names.find((name) => !(name in MEASURES))
if (unknown) {
  console.error(`There is no measure "${unknown}". There are: ${Object.keys(MEASURES).join(', ')}.`)
  process.exit(2)
}

const site = await buildSite()
const server = await startLauncher(['--port', '0', '--dir', site])
const machine = { cpu: cpus()[0]?.model, cores: cpus().length, node: process.version, chromium: '' }
const results: Record<string, unknown> = { machine }
const rows: Row[] = []

for (const name of names) {
  console.error(`Measuring ${name}…`)
  const browser = await chromium.launch(launchOptions())
  machine.chromium = browser.version()
  try {
    const result = await MEASURES[name]!(stageOn(browser, server.url))
    results[name] = result.data
    rows.push(...result.rows)
  } catch (error) {
    console.error(error)
    process.exitCode = 1
  }
  await browser.close()
}
await server.stop()
rmSync(site, { recursive: true })

console.log(`${machine.cpu}, ${machine.cores} cores, Chromium ${machine.chromium}`)
console.table(
  Object.fromEntries(
    rows.map(({ figure, measured, target = '', met }) => {
      const verdict = met === undefined ? '' : met ? 'met' : 'MISSED'
      return [figure, { measured, target, verdict }]
    }),
  ),
)
if (values.json) writeFileSync(values.json, `${JSON.stringify(results, null, 2)}\n`)
