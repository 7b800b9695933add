import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expectNothingClipped } from '../../support/clipping'
import { expect, test, type Devices } from '../../support/fixtures'
import {
  addBot,
  button,
  chooseGame,
  endGame,
  joinRoom,
  openTable,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { expectNoScrolling } from '../spyfall/party'
import {
  expectPlaying,
  fitSensor,
  getReady,
  move,
  recordSpeech,
  setUpJoust,
  shakeToDeath,
  spoken,
  STILL,
} from './play'

/** For a round that the bots play out in real time. */
const LONG_WAIT_MS = 330_000

/** What the table shows of each mode while it is played, and above its scores. */
const MODES = {
  'Death Count': { shows: 'clock' },
  Classic: { shows: 'player-card' },
  Roles: { shows: 'player-card' },
  King: { shows: 'crest', verdict: /^(Hearts|Spades) win|tie/ },
  Domination: { shows: 'lane', verdict: /^(Hearts|Spades) win|tie/ },
  Werewolf: { shows: 'mode-news', verdict: /^The (wolves|humans) win/ },
  Traitors: { shows: 'side', verdict: /^(Hearts|Spades|The traitors) win/ },
  Zombies: { shows: 'crest', verdict: /^The (humans|first zombies) win/ },
  Swapper: { shows: 'side', verdict: /loses the round|win the round|tie/ },
  Duels: { shows: 'queued', verdict: /wins? the round|tie/ },
  Tournament: { shows: 'bracket', verdict: /wins the round/ },
  Shuffle: { shows: 'tempo', rounds: 2 },
}

async function playDemo(devices: Devices, mode: string) {
  const { shows, verdict, rounds = 1 } = MODES[mode]
  const page = await devices.open({ size: 'tablet', path: '/demo/joust', before: recordSpeech })
  const [table, phone] = [page.getByTestId('demo-table'), page.getByTestId('demo-phone')]
  await page.getByLabel('Mode').selectOption(mode)
  await expect(page.getByLabel('Mode').locator(':checked')).toHaveText(mode)

  for (let round = 1; round <= rounds; round++) {
    const heading = `${rounds > 1 ? '' : `${mode} `}Round ${round} of ${rounds}`
    for (const screen of [table, phone]) {
      await expect(screen.getByTestId('brief')).toContainText(heading, { timeout: LONG_WAIT_MS })
    }
    expect((await spoken(page)).join()).toContain(await phone.locator('.mode-brief p').innerText())
    await shot(page, `demo-${mode}-ready-${round}`)
    await button(phone, "I'm ready").click()
    await expect(table.getByTestId(shows).first()).toBeVisible()
  }
  // The visitor keeps still, and takes the base back whenever it is lost.
  const isOver = () => button(table, 'Play again').isVisible()
  const lost = table.getByRole('button', { name: 'Hearts', pressed: false })
  for (let second = 0; !(await isOver()); second++) {
    expect(second).toBeLessThan(LONG_WAIT_MS / 1000)
    await lost.evaluateAll((patches) => patches.forEach((patch) => patch.click()))
    if (second % 12 === 9) await shot(page, `demo-${mode}-${second}`)
    await page.waitForTimeout(1000)
  }
  await expect(table.getByTestId('score-row').filter({ hasText: 'Visitor' })).toBeVisible()
  if (verdict) await expect(table.getByTestId('round-verdict')).toHaveText(verdict)
  await expectNothingClipped(page, mode)
  await shot(page, `demo-${mode}-scores`)
}

// They take real time and little work, so several are played at once.
for (const group of [
  ['Domination', 'Shuffle', 'Werewolf'],
  ['Duels', 'Traitors', 'Zombies'],
  ['Death Count', 'Classic', 'Roles'],
  ['King', 'Swapper', 'Tournament'],
]) {
  test(`the demo’s bots play ${group.join(', ')} to the scoreboard`, async ({ devices }) => {
    await Promise.all(group.map((mode) => playDemo(devices, mode)))
  })
}

async function tableWithBots(devices: Devices, bots: number) {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  await chooseGame(table, 'Joust')
  for (let count = 0; count < bots; count++) await addBot(table)
  return { table, code }
}

test('a phone that is lent as a base scores until it is cut off', async ({ devices }) => {
  const { table, code } = await tableWithBots(devices, 4)
  const base = await devices.open()
  await joinRoom(base, code, 'Ann')
  await setUpJoust(table, { mode: 'Domination' })
  await startGame(table)
  await expect(table.getByText('There is no base yet.')).toBeVisible()
  await button(base, 'Lend this phone as a base').click()

  await expect(base.getByRole('button', { name: 'Spades' })).toBeVisible()
  await base.reload()
  await expect(async () => {
    await base.getByRole('button', { name: 'Spades' }).click()
    await expect(table.getByTestId('lane').last()).toContainText(/[1-9] of 20/, { timeout: 1000 })
  }).toPass()
  await expectAccessible(base)
  await expectAccessible(table)
  await expectNothingClipped(base)
  await shot(base, 'joust-base')

  await base.close()
  await expect(table.getByTestId('base')).toContainText('cut off')
  const points = await table.getByTestId('lane').allInnerTexts()
  await table.waitForTimeout(6000)
  expect(await table.getByTestId('lane').allInnerTexts()).toEqual(points)
})

test('a small phone that only watches a duel is shown both cards', async ({ devices }) => {
  const { table, code } = await tableWithBots(devices, 8)
  const phone = await devices.open({ size: 'small' })
  await joinRoom(phone, code, 'Ann')
  await setUpJoust(table, { mode: 'Duels' })
  await startGame(table)
  await button(phone, "I'm ready").click()
  await expect(phone.getByTestId('player-card').filter({ visible: true })).toHaveCount(2)
})

async function expectFits(table: Page, phone: Page, name: string) {
  for (const [size, page] of Object.entries({ table, phone })) {
    await expectNothingClipped(page, `${name} on the ${size}`)
    await expectAccessible(page)
    await shot(page, `crowd-${name}-${size}`)
  }
  await expectNoScrolling(table)
  const cards = table.getByTestId('player-card')
  const spills = (all: Element[]) => all.filter((one) => one.scrollHeight > one.clientHeight).length
  expect(await cards.evaluateAll(spills)).toBe(0)
}

test('each mode’s picture fits 20 on a table, and its phone fits 320 px', async ({ devices }) => {
  const { table, code } = await tableWithBots(devices, 19)
  const phone = await devices.open({ size: 'small', before: fitSensor })
  await joinRoom(phone, code, 'Wolfgang Maximiliano')
  for (const mode of ['King', 'Traitors', 'Zombies', 'Duels', 'Tournament']) {
    await setUpJoust(table, { mode, ...(mode === 'King' && { teams: 4 }) })
    await shot(table, `crowd-${mode}-lobby`)
    await startGame(table)
    if (mode === 'Traitors') {
      await expect(phone.getByTestId('joust-role')).toHaveCount(0)
      await button(phone, 'Show side').click()
      await expect(phone.getByTestId('joust-role')).toHaveText(/Loyal|Traitor/)
      await expectFits(table, phone, 'Traitors-ready')
    }
    await getReady(phone)
    await expect(phone.locator('[data-testid="own-number"], .resting')).toBeVisible()
    // Paused, the screens stay as they are for as long as the checks need.
    await button(table, 'Pause').click()
    await expect(phone.getByTestId('paused')).toBeVisible()
    await expectFits(table, phone, mode)
    await endGame(table)
  }
})

test('a phone’s colour drains and its shield cracks, either way up', async ({ devices }) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const phones = await Promise.all(
    [1, 2].map(() => devices.open({ size: 'small', before: fitSensor })),
  )
  for (const [at, phone] of phones.entries()) await joinRoom(phone, code, ['Ann', 'Bo'][at])
  await setUpJoust(table, { seconds: 300, sensitivity: 'Low' })
  await startGame(table)
  await getReady(...phones)
  const [ann] = phones
  await shot(ann, 'phone-countdown')
  await expectPlaying(ann)

  // Just over the slow limit, so that it takes its time.
  await move(ann, 2.3)
  await expect(ann.getByTestId('crack')).toHaveCount(2, { timeout: LONG_WAIT_MS })
  await move(ann, STILL)
  const [fill, field] = await Promise.all(
    [ann.getByTestId('fill'), ann.locator('.phone-play .field')].map((one) => one.boundingBox()),
  )
  expect((fill!.y - field!.y) / field!.height).toBeGreaterThan(0.45)
  await shot(ann, 'phone-hurt')
  await ann.setViewportSize({ width: 568, height: 320 })
  await expectNothingClipped(ann)
  await shot(ann, 'phone-hurt-sideways')
  await shakeToDeath(ann)
  await shot(ann, 'phone-dead-sideways')
  await ann.setViewportSize({ width: 320, height: 568 })
  await shot(ann, 'phone-dead')
})
