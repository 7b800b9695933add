import { expect } from '@playwright/test'
import { readScoreboard, setUpJoust } from '../../tests/games/joust/play'
import { button, openTable } from '../../tests/support/room'
import type { Measure } from '../measure'

const PLAYERS = 20
const SLOWDOWN = 4
const SETTLE_MS = 3000

/** From the tap on Start, through a 30 s Death Count round, to its scoreboard. */
export const joustTable: Measure = async (stage) => {
  const table = await stage.open({ size: 'tablet' })
  await expect(table.getByTestId('offline-ready')).toBeAttached({ timeout: 60_000 })
  const code = await openTable(table)
  await stage.open({ path: `bench/pages/crowd.html?code=${code}&players=${PLAYERS}` })
  await expect(table.getByTestId('seat')).toHaveCount(PLAYERS, { timeout: 120_000 })
  await setUpJoust(table, { seconds: 30, rounds: 1 })
  // The last tap before a first match is the one that ends its lesson.
  await button(table, 'Start').click()
  const start = await button(table, 'Skip').elementHandle()

  await stage.slowDown(table, SLOWDOWN)
  await table.waitForTimeout(SETTLE_MS)
  // The page waits by itself, since a test runner's polling would make tasks of its own.
  const longTasks = await table.evaluate(
    async ({ start, settleMs }) => {
      const tasks: { atMs: number; ms: number }[] = []
      const began = performance.now()
      new PerformanceObserver((list) => {
        for (const { startTime, duration } of list.getEntries()) {
          tasks.push({ atMs: Math.round(startTime - began), ms: Math.round(duration) })
        }
      }).observe({ type: 'longtask' })
      const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
      await rest(0)
      ;(start as HTMLElement).click()
      for (let waited = 0; !document.querySelector('[data-testid="score-row"]'); waited++) {
        if (waited > 180) throw new Error('The round never ended')
        await rest(1000)
      }
      await rest(settleMs)
      return tasks
    },
    { start, settleMs: SETTLE_MS },
  )
  const deaths = (await readScoreboard(table, PLAYERS)).reduce((sum, row) => sum + row.deaths, 0)
  const longest = Math.max(0, ...longTasks.map(({ ms }) => ms))
  return {
    data: { longTasks, deaths },
    rows: [
      {
        figure: 'Joust table, 4× slower: tasks over 50 ms',
        measured: longTasks.length === 0 ? '0' : `${longTasks.length}, at most ${longest} ms`,
        target: 'none',
        met: longTasks.length === 0,
      },
    ],
  }
}
