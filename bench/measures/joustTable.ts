import { expect } from '@playwright/test'
import { readScoreboard, setUpJoust } from '../../tests/games/joust/play'
import { button, openTable } from '../../tests/support/room'
import type { Measure } from '../measure'
import { watchTasks } from '../probes/tasks'
import { expectInstalled } from '../rooms'

const PLAYERS = 20
const SLOWDOWN = 4
const SETTLE_MS = 3000

/** From the tap on Start, through the lesson and a 30 s Death Count round, to its scoreboard. */
export const joustTable: Measure = async (stage) => {
  const table = await stage.open({ size: 'tablet' })
  await expectInstalled(table)
  const code = await openTable(table)
  await stage.open({ path: `bench/pages/crowd.html?code=${code}&players=${PLAYERS}` })
  await expect(table.getByTestId('seat')).toHaveCount(PLAYERS, { timeout: 120_000 })
  await setUpJoust(table, { seconds: 30, rounds: 1 })
  const start = await button(table, 'Start').elementHandle()

  await stage.slowDown(table, SLOWDOWN)
  await table.waitForTimeout(SETTLE_MS)
  const stopWatching = await watchTasks(table)
  // The page waits by itself, since a test runner's polling would make tasks of its own.
  await table.evaluate(
    async ({ start, settleMs }) => {
      const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
      await rest(0)
      ;(start as HTMLElement).click()
      // A first match has its lesson, of which people read one card.
      await rest(settleMs)
      document.querySelector<HTMLElement>('[data-testid="teaching"] button')!.click()
      for (let waited = 0; !document.querySelector('[data-testid="score-row"]'); waited++) {
        if (waited > 180) throw new Error('The round never ended')
        await rest(1000)
      }
      await rest(settleMs)
    },
    { start, settleMs: SETTLE_MS },
  )
  const tasks = await stopWatching()
  const { longTasks, longestMs, longCollections, mainThreadAnimations } = tasks
  const deaths = (await readScoreboard(table, PLAYERS)).reduce((sum, row) => sum + row.deaths, 0)
  return {
    data: { ...tasks, deaths },
    rows: [
      {
        figure: 'Joust table, 4× slower: tasks over 50 ms',
        measured: `${longTasks.length}; the longest ${longestMs} ms`,
        target: 'none',
        met: longTasks.length === 0,
      },
      {
        figure: 'Joust table: garbage collections over 50 ms',
        measured: String(longCollections.length),
      },
      {
        figure: 'Joust table: animations off the compositor',
        measured: String(mainThreadAnimations),
        target: 'none',
        met: mainThreadAnimations === 0,
      },
    ],
  }
}
