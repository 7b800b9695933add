import { journeys } from '../journeys/all'
import { runJourney } from '../journeys/webDriver'
import type { Looks } from '../support/browser'
import { expect, test } from '../support/fixtures'
import { removeTempFolders } from '../support/tempFolder'
import { WebKit } from './webkit'

/** What WebKit itself logs when the site is out of reach. */
const UNREACHABLE = /Failed to load resource|Could not connect/
const looks = { size: process.env.SHOTS_SIZE, theme: process.env.SHOTS_THEME } as Looks

test.afterEach(removeTempFolders)

for (const [index, journey] of journeys.entries()) {
  test(journey.name, async ({ server }, testInfo) => {
    const webkit = new WebKit(String(index + 1).padStart(2, '0'))
    let isLost = false
    const stop = () => ((isLost = true), server.stop())
    try {
      await webkit.open(testInfo.parallelIndex, looks)
      await runJourney(journey, webkit, { url: server.url, stop }).catch((error) => {
        webkit.screenshot(testInfo.outputPath('screen.png'))
        throw error
      })
      expect(webkit.errors().filter((line) => !(isLost && UNREACHABLE.test(line)))).toEqual([])
    } finally {
      await webkit.close()
    }
  })
}

test('an error that a page throws is seen', async ({ server }, testInfo) => {
  const webkit = new WebKit('error')
  try {
    await webkit.open(testInfo.parallelIndex, looks)
    await webkit.send('url', { url: server.url })
    await webkit.send('execute/sync', { script: 'setTimeout(() => null.planted)', args: [] })
    await expect.poll(webkit.errors).toEqual([expect.stringContaining('planted')])
  } finally {
    await webkit.close()
  }
})
