import type { Page } from '@playwright/test'
import { ROLE_IDS } from '../../../src/games/joust/rules/ids'
import { roleName } from '../../../src/games/joust/ui/roleWords'
import { expectAccessible } from '../../support/access'
import { expect, test, type Devices } from '../../support/fixtures'
import { inLanguage } from '../../support/messages'
import {
  button,
  chooseGame,
  joinRoom,
  leaveRoom,
  openTable,
  startGame,
  showMore,
} from '../../support/room'
import {
  expectPlaying,
  fitSensor,
  GENTLE,
  getReady,
  move,
  readScoreboard,
  recordSpeech,
  recordTexts,
  setUpJoust,
  shakeToDeath,
  spoken,
  STILL,
  WILD,
} from './play'

async function seatThree(devices: Devices) {
  const table = await devices.open({ size: 'tablet', before: recordSpeech })
  const code = await openTable(table)
  const phones: Page[] = []
  for (const name of ['Ann', 'Bo', 'Cy']) {
    const phone = await devices.open({
      before: (page) => Promise.all([fitSensor(page), recordSpeech(page)]),
    })
    await joinRoom(phone, code, name)
    phones.push(phone)
  }
  await expect(table.getByTestId('seat')).toHaveCount(3)
  const [ann, bo, cy] = phones as [Page, Page, Page]
  return { table, code, ann, bo, cy }
}

const briefOf = (mode: string) => expect.stringMatching(new RegExp(`^${mode}\\. `, 'i'))

/** The first card is read out before it is skipped. */
const LESSON = expect.stringMatching(/^Keep your phone still/)

test('a table and three phones play Death Count to the right scoreboard', async ({ devices }) => {
  const { table, ann, bo, cy } = await seatThree(devices)
  await setUpJoust(table, { seconds: 35, rounds: 1 })
  await startGame(table)

  await expect(cy.getByText('Phones stay in the hand')).toBeVisible()
  await move(cy, WILD)
  await expect(cy.getByRole('meter')).toHaveAttribute('aria-valuetext', 'Too fast!')
  await expect(ann.getByRole('meter')).toHaveAttribute('aria-valuetext', 'Safe')
  await expectAccessible(cy)
  await expectAccessible(table)

  const clocks = await recordTexts(table, '[data-testid="clock"]')
  const skulls = await recordTexts(table, '[data-testid="player-card"].dead .name')
  const lifted = await recordTexts(table, '[data-testid="player-card"]:has(.lifting) .name')
  const absences = await recordTexts(table, '[data-testid="absence"]')
  const deathScreens = await recordTexts(bo, '.phone-dead h2')
  const phoneClocks = await recordTexts(cy, '[data-testid="clock"]')
  const ownDeaths = await recordTexts(cy, '[data-testid="own-deaths"]')

  // Ann holds still but reloads, Bo slips once, and Cy never stops shaking.
  await getReady(ann, bo, cy)
  await shakeToDeath(bo)
  await expectPlaying(ann)
  await ann.reload()

  const rows = await readScoreboard(table, 3)
  const deaths = Object.fromEntries(rows.map((row) => [row.name, row.deaths]))
  expect(deaths.Bo).toBeGreaterThanOrEqual(1)
  expect(deaths.Cy).toBeGreaterThanOrEqual(2)
  // A reload costs a life only if it outlasts the grace, which a table that kept up counts down.
  const keptUp = (await clocks()).length >= 33
  const graceRanLow = (await absences()).some((text) => /· [1-4] s/.test(text))
  if (keptUp && !graceRanLow) expect(deaths.Ann).toBe(0)
  for (const row of rows) {
    const beaten = rows.filter((other) => other.deaths > row.deaths).length
    expect(row).toMatchObject({ points: beaten, total: beaten })
  }
  expect(rows.map((row) => row.total)).toEqual(rows.map((row) => row.total).sort((a, b) => b - a))
  for (const phone of [ann, bo, cy]) expect(await readScoreboard(phone, 3)).toEqual(rows)

  expect(await spoken(table)).toEqual([
    LESSON,
    briefOf('Death Count'),
    '30 seconds left',
    '5',
    '4',
    '3',
    '2',
    '1',
    'Time up!',
  ])
  expect(new Set(await spoken(cy))).toEqual(new Set(['respawning in 3, 2, 1']))
  expect(await deathScreens()).toContain('Walk away!')
  expect(await ownDeaths()).toEqual(expect.arrayContaining(['1 death', '2 deaths']))
  expect(await skulls()).toEqual(expect.arrayContaining(['Bo', 'Cy']))
  expect(await lifted()).toContain('Cy')
  expect((await clocks()).length).toBeGreaterThan(5)
  for (const clock of await clocks()) expect(clock).toMatch(/^00:[0-3]\d$/)
  expect(await phoneClocks()).toEqual([])
  await expectAccessible(table)
})

test('Roles in teams names no role to the table before the scoreboard', async ({ devices }) => {
  const { table, code, ann, bo, cy } = await seatThree(devices)
  const laptop = await devices.open()
  await joinRoom(laptop, code, 'Di')
  await expect(table.getByTestId('seat')).toHaveCount(4)

  await setUpJoust(table, { mode: 'Roles', rounds: 2, teams: 2 })
  await expect(table.getByRole('spinbutton', { name: 'Round duration' })).toBeHidden()
  // A Vampire dies by itself in time, which would let a slow machine pick the winner.
  await table.getByRole('checkbox', { name: 'Vampire' }).uncheck()
  await table.getByLabel('Team of Di').selectOption({ index: 0 })
  await expect(ann.getByText('The teams are uneven: 3 against 1.')).toBeVisible()
  await expectAccessible(table)
  await startGame(table)
  await expect(table.getByTestId('entrant')).toHaveCount(4)
  const shown = await recordTexts(table, 'body:not(:has([data-testid="scoreboard"]))')

  await button(laptop, "I'm ready").click()
  await expect(laptop.getByRole('alert')).toContainText('No motion sensor')
  await expect(table.getByTestId('entrant').filter({ hasText: 'Di' })).toContainText('Watching')
  await expect(button(laptop, 'Show role')).toBeHidden()
  const roles: Record<string, string> = {}
  for (const [name, phone] of Object.entries({ Ann: ann, Bo: bo, Cy: cy })) {
    await button(phone, 'Show role').click()
    roles[name] = await phone.getByTestId('joust-role').innerText()
  }
  expect(new Set(Object.values(roles)).size).toBe(3)

  await getReady(ann, bo, cy)
  await expectPlaying(ann)
  await expect(laptop.getByTestId('player-card')).toHaveCount(3)
  await expect(table.getByTestId('clock')).toHaveCount(0)
  // Paused, the screens of play stay as they are for as long as axe needs.
  await button(table, 'Pause').click()
  await expect(ann.getByTestId('paused')).toBeVisible()
  await expectAccessible(table)
  await expectAccessible(ann)
  await move(bo, WILD)
  await button(table, 'Resume').click()

  const rows = await readScoreboard(table, 3)
  await move(bo, STILL)
  inLanguage('en')
  const anyRole = new RegExp(ROLE_IDS.map(roleName).join('|'))
  expect((await shown()).length).toBeGreaterThan(3)
  expect((await shown()).filter((text) => anyRole.test(text))).toEqual([])
  expect(await spoken(table)).toEqual([LESSON, briefOf('roles')])
  for (const { name, note, points } of rows) {
    expect(note).toContain(roles[name])
    expect(points).toBe((name === 'Bo' ? 0 : 1) + Number(note.match(/\+(\d+)/)?.[1] ?? 0))
  }
  await expect(table.getByTestId('team-score')).toHaveText([/Hearts 1/, /Spades 0/])

  // The second round needs no tap from Ann, and none at all from Di.
  // A shake counts only once the phone has been calm, so the meter must show a calm reading first.
  await move(ann, GENTLE)
  await expect(ann.getByRole('meter')).not.toHaveAttribute('aria-valuenow', '0')
  await move(ann, WILD)
  await expect(ann.getByText('You are ready')).toBeVisible()
  await move(ann, STILL)
  await expectAccessible(ann)
  await getReady(cy, bo)
  await move(bo, WILD)
  await expect(table.getByTestId('verdict')).toHaveText('Hearts win!')

  await leaveRoom(table)
  await table.reload()
  await openTable(table)
  await chooseGame(table, 'Joust')
  await expect(table.getByRole('radio', { name: 'Roles', exact: true })).toBeChecked()
  await showMore(table)
  await expect(table.getByRole('checkbox', { name: 'Vampire' })).not.toBeChecked()
  await expect(table.getByRole('spinbutton', { name: 'Rounds' })).toHaveValue('2')
})
