import type { Page } from '@playwright/test'
import * as joust from '../games/joust/play'
import * as spyfall from '../games/spyfall/play'
import * as typing from '../games/typing/play'
import { expectAccessible } from '../support/access'
import { expect, test } from '../support/fixtures'
import {
  button,
  chooseGame,
  endGame,
  joinRoom,
  leaveRoom,
  openTable,
  startGame,
} from '../support/room'
import { shot } from '../support/shots'

function readEvening(page: Page) {
  const rows = page.getByTestId('evening').getByRole('listitem')
  return rows.evaluateAll((rows) =>
    Object.fromEntries(
      rows.map((row) => [
        row.querySelector('bdi')?.textContent,
        Number(row.querySelector('.score-value')?.textContent),
      ]),
    ),
  )
}

test('a table and four phones play all three games, and the evening’s table is right', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const points: Record<string, number> = {}

  async function arrive(name: string) {
    const page = await devices.open({ before: joust.fitSensor })
    await joinRoom(page, code, name)
    points[name] = 0
    return { name, page }
  }

  const early = [await arrive('Ann'), await arrive('Ben'), await arrive('Cy')]
  const [ann, ben, cy] = early
  await startGame(table)
  const dee = await arrive('Dee')

  await test.step('Spyfall: those who catch the spy finish above one player', async () => {
    const { others } = await spyfall.catchTheSpy(early, [table])
    for (const { name } of others) points[name] += 1
    await button(table, 'Change game').click()
    await expect.poll(() => readEvening(table)).toEqual(points)
  })

  await test.step('Joust: the late arrival is dealt in', async () => {
    await joust.setUpJoust(table, { mode: 'Classic', rounds: 1, sensitivity: 'One-shot' })
    await startGame(table)
    await joust.getReady(ann.page, ben.page, cy.page, dee.page)
    for (const { page } of [ann, cy, ben]) {
      await joust.expectPlaying(page)
      await joust.shakeToDeath(page)
    }
    const rows = await joust.readScoreboard(table, 4)
    expect(new Set(rows.map(({ total }) => total)).size).toBeGreaterThan(1)
    for (const { name, total } of rows) {
      points[name] += rows.filter((other) => other.total < total).length
    }
    await endGame(table)
    await expect.poll(() => readEvening(table)).toEqual(points)
  })

  await test.step('Typing: the race goes on without the player who left', async () => {
    await leaveRoom(ben.page)
    await expect(table.getByTestId('seat')).toHaveCount(3)
    await chooseGame(table, 'Typing')
    await typing.chooseMode(table, 'Speed Run', '10 words')
    await startGame(table)
    const order = [cy, dee, ann]
    await typing.beginRace(order.map(({ page }) => page))
    // The first finish starts a clock for the rest, so each is brought to the last word first.
    for (const { page } of order) await typing.typeWords(page, 9)
    for (const [place, { name, page }] of order.entries()) {
      await typing.typeToResult(page)
      points[name] += order.length - 1 - place
    }
    await button(table, 'Back to lobby').click()
  })

  for (const page of [table, ann.page, cy.page, dee.page]) {
    await expect.poll(() => readEvening(page)).toEqual(points)
  }
  const rows = table.getByTestId('evening').getByRole('listitem')
  await expect(rows.filter({ hasText: 'Ben' })).toContainText('left')
  await expectAccessible(table)
  await shot(table, 'evening-table')

  await table.getByTestId('evening').getByRole('button', { name: 'Change', exact: true }).click()
  await button(table, 'Reset the totals').click()
  await expect(dee.page.getByTestId('evening')).toContainText('The totals were reset.')
  expect(await readEvening(dee.page)).toEqual({})
})
