import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { fitSensor, readScoreboard, shakeToDeath } from '../../games/joust/play'
import { readCard, readScores } from '../../games/spyfall/play'
import { readWords, result, typeToResult } from '../../games/typing/play'
import { expect, test, type Devices } from '../../support/fixtures'
import { button, dialog, endGame, expectInRoom } from '../../support/room'
import { fillDatabase } from '../../support/stored'

// Each fixture is what the first release left on a host and its guests in the middle of a game,
// with what its screens showed at the time.

/** Reopens the room, and brings each guest back by the seat that their tab held. */
async function reopen(devices: Devices, game: string) {
  const { database, guests, shown } = JSON.parse(
    readFileSync(`tests/host/fixtures/release/${game}.json`, 'utf8'),
  )
  const host = await devices.open({ before: (page) => page.addInitScript(fillDatabase, database) })
  await expect(host.getByText(`Your room ${shown.code} is saved`)).toBeVisible()
  await button(host, 'Reopen room').click()
  await expect(host.getByTestId('paused')).toBeVisible()

  const pages: Record<string, Page> = { Ada: host }
  for (const [name, seat] of Object.entries(guests)) {
    const before = async (page: Page) => {
      await fitSensor(page)
      await page.addInitScript(
        (seat) => sessionStorage.setItem('parlour-seat', JSON.stringify(seat)),
        seat,
      )
    }
    pages[name] = await devices.open({ path: '/room', before })
    await expectInRoom(pages[name])
  }
  await button(host, 'Resume').click()
  return { host, pages, shown }
}

/** The evening's points, which a match that has not counted leaves as they were. */
async function expectEvening(host: Page, evening: Record<string, number>) {
  await endGame(host)
  for (const [name, points] of Object.entries(evening)) {
    const row = host.getByTestId('evening').getByRole('listitem').filter({ hasText: name })
    await expect(row.locator('.score-value')).toContainText(`${points}`)
  }
}

test('the release’s Spyfall room reopens with its cards, turn and scores', async ({ devices }) => {
  const { host, pages, shown } = await reopen(devices, 'spyfall')
  for (const name of ['Ben', 'Cy']) {
    const { score, ...card } = shown.players[name]
    expect(await readCard(pages[name])).toEqual(card)
  }
  await expect(pages.Ben.getByTestId('turn').filter({ visible: true })).toContainText(shown.turn)

  await button(host, 'End this round').click()
  await dialog(host, 'End this round?').getByRole('button', { name: 'End round' }).click()
  const scores = await readScores(pages.Ben)
  for (const [name, { score, role }] of Object.entries(shown.players)) {
    expect(scores[name]).toBe(score)
    const row = pages.Ben.getByTestId('standing').filter({ hasText: name })
    await expect(row.getByTestId('played-as')).toContainText(role ?? /spy/i)
  }
})

test('the release’s Joust room reopens with its roles and scores', async ({ devices }) => {
  const { host, pages, shown } = await reopen(devices, 'joust')
  for (const [name, { health }] of Object.entries(shown.players)) {
    await expect(pages[name].getByTestId('own-health')).toHaveText(`Health ${health}`)
  }
  await shakeToDeath(pages.Ada)
  await shakeToDeath(pages.Ben)
  for (const { name, note, points, total } of await readScoreboard(host, 3)) {
    expect(note).toContain(shown.players[name].role)
    expect(total - points).toBe(shown.players[name].score)
  }
})

test('the release’s Typing room reopens with each racer’s words', async ({ devices }) => {
  const { host, pages, shown } = await reopen(devices, 'typing')
  for (const [name, { wordsLeft, place }] of Object.entries(shown.players)) {
    expect(await readWords(pages[name])).toEqual(wordsLeft)
    await expect(pages[name].getByTestId('place')).toContainText(new RegExp(`^${place}`))
  }
  await typeToResult(pages.Cy)
  await expect(result(pages.Cy)).toContainText('1st of 3')
  await expectEvening(host, shown.evening)
})
