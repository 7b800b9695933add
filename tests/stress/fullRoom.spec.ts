import type { Page } from '@playwright/test'
import { MAX_PLAYERS } from '../../src/engine/limits'
import {
  expectPlaying,
  fitSensor,
  getReady,
  readScoreboard,
  setUpJoust,
  shakeToDeath,
} from '../games/joust/play'
import { expect, test } from '../support/fixtures'
import { joinRoom, openTable, startGame } from '../support/room'
import { shot } from '../support/shots'

const PHONES = Number(process.env.PARLOUR_PHONES ?? MAX_PLAYERS)
const SHAKEN = 3

test(`${PHONES} phones and a table finish a Death Count round`, async ({ devices }) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const names = Array.from({ length: PHONES }, (_, index) => `Player ${index + 1}`)
  const phones: Page[] = []
  for (const name of names) {
    const phone = await devices.open({ size: 'small', before: fitSensor })
    // One machine draws every screen here, and has no graphics card to do it with.
    await phone.emulateMedia({ reducedMotion: 'reduce' })
    await joinRoom(phone, code, name)
    phones.push(phone)
  }
  await expect(table.getByTestId('seat')).toHaveCount(PHONES)

  await setUpJoust(table, { mode: 'Death Count', seconds: 45, rounds: 1, sensitivity: 'Extreme' })
  await startGame(table)
  await getReady(...phones)
  await Promise.all(phones.map(expectPlaying))
  await expect(table.getByTestId('player-card')).toHaveCount(PHONES)
  await Promise.all(phones.slice(0, SHAKEN).map(shakeToDeath))
  await shot(table, 'full-room')

  const board = await readScoreboard(table, PHONES)
  const deaths = names.map((name) => board.find((row) => row.name === name)!.deaths)
  console.log(`    Deaths, in the order of joining: ${deaths.join(' ')}`)
  // A phone that lay still can have died only by absence: of a link that could not keep up.
  expect(deaths.map((count) => count > 0)).toEqual(names.map((_, index) => index < SHAKEN))
  for (const row of board) {
    expect(row.points).toBe(deaths.filter((count) => count > row.deaths).length)
  }
  const figures = (rows) => rows.map(({ name, deaths, total }) => [name, deaths, total])
  for (const phone of phones) {
    expect(figures(await readScoreboard(phone, PHONES))).toEqual(figures(board))
  }
})
