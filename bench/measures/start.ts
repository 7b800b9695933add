import { expect } from '@playwright/test'
import type { Measure } from '../measure'
import { spread } from '../statistics'

const STARTS = 10
const SLOWDOWN = 4

/** From navigation until "Host a room" is painted and the page is free to take a tap. */
export const start: Measure = async (stage) => {
  const page = await stage.open({
    before: (page) =>
      page.addInitScript(() => {
        const usableAt = new Promise((resolve) => {
          const look = (): void => {
            const links = [...document.querySelectorAll('a')]
            if (links.some((link) => link.textContent.includes('Host a room'))) {
              setTimeout(() => resolve(performance.now()))
            } else requestAnimationFrame(look)
          }
          requestAnimationFrame(look)
        })
        Object.assign(window, { usableAt })
      }),
  })
  await expect(page.getByTestId('offline-ready')).toBeAttached({ timeout: 60_000 })
  await page.context().setOffline(true)
  await stage.slowDown(page, SLOWDOWN)

  const times = []
  for (let count = 0; count < STARTS; count++) {
    await page.reload()
    times.push(await page.evaluate(() => (window as unknown as { usableAt: number }).usableAt))
    await page.waitForTimeout(1500)
  }
  const data = spread(times)
  return {
    data,
    rows: [
      {
        figure: 'Start from the cache, 4× slower: p50 / worst',
        measured: `${Math.round(data.p50)} / ${Math.round(data.max)} ms`,
        target: '< 1000 ms',
        met: data.max < 1000,
      },
    ],
  }
}
