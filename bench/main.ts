// Usage: npm run bench -- [--json FILE] [--only NAME[,NAME…]]
import { rmSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { launchOptions } from '../tests/support/browser'
import { startLauncher } from '../tests/support/server'
import type { Measure, Row } from './measure'
import { idle } from './measures/idle'
import { joustTable } from './measures/joustTable'
import { latency, latency20 } from './measures/latency'
import { packRead } from './measures/packRead'
import { payload } from './measures/payload'
import { soak } from './measures/soak'
import { start } from './measures/start'
import { tick } from './measures/tick'
import { typingKeys } from './measures/typingKeys'
import { buildSite } from './site'
import { stageOn } from './stage'

const MEASURES: Record<string, Measure> = {
  latency,
  latency20,
  idle,
  tick,
  payload,
  joustTable,
  typingKeys,
  start,
  packRead,
  soak,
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
