import type { Page } from '@playwright/test'
import { expectPlaying, fitSensor, getReady, shakeToDeath } from '../../games/joust/play'
import { expectNoScrolling, expectSeated, seatPhones } from '../../games/spyfall/party'
import {
  allReady,
  catchTheSpy,
  expectResult,
  guess,
  pagesOf,
  readCards,
} from '../../games/spyfall/play'
import { beginRace, chooseMode, figure, typeToResult } from '../../games/typing/play'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { moveRoom } from '../../support/moving'
import { button, dialog, leaveRoom, openTable, startGame, showMore } from '../../support/room'
import { shot } from '../../support/shots'
import { reloadOnceSaved } from '../../support/stored'
import { expectRevealed, readAwards, readPodium } from '../finale/result'

const NAMES = ['Ada', 'Ben', 'Cy', 'Di']
const ORDINALS = ['', '1st', '2nd', '3rd', '4th']
const LIST = new Intl.ListFormat('en-GB')

type ByName = Record<string, number>
const byName = (value: (name: string) => number): ByName =>
  Object.fromEntries(NAMES.map((name) => [name, value(name)]))
const beaten = (scores: ByName) =>
  byName((name) => NAMES.filter((other) => scores[other] < scores[name]).length)
const places = (totals: ByName) =>
  byName((name) => 1 + NAMES.filter((other) => totals[other] > totals[name]).length)
/** Those for whom the figure is highest. */
const top = (figure: (name: string) => number) =>
  NAMES.filter((name) => figure(name) === Math.max(...NAMES.map(figure)))

async function setUp(table: Page, match: string, change: () => Promise<unknown>) {
  await button(table, `Set up match ${match}`).click()
  await change()
  await button(dialog(table, match.split(', ')[1]), 'Done').click()
}

async function setNumber(page: Page, name: string, value: number) {
  await page.getByRole('spinbutton', { name, exact: true }).fill(String(value))
  await page.keyboard.press('Tab')
}

test('a table and four phones play a programme to its finale, through a reload and a move', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const phones = await seatPhones(devices, code, NAMES, { before: fitSensor })
  const [ada, ben, cy, di] = pagesOf(phones)
  const screens = [table, ...pagesOf(phones)]
  await expectSeated(table, 4)
  /** The totals after each match. */
  const totals: ByName[] = []

  async function expectInterval(scores: ByName, next: string) {
    const [gains, before] = [beaten(scores), totals.at(-1)]
    totals.push(byName((name) => (before?.[name] ?? 0) + gains[name]))
    for (const page of screens) {
      const interval = page.getByTestId('interval')
      await expect(interval.getByTestId('up-next')).toContainText(`Up next ${next}`)
      for (const name of NAMES) {
        const row = interval.getByRole('listitem').filter({ hasText: name })
        await expect(row.locator('.score-value')).toHaveText(String(totals.at(-1)![name]))
        if (gains[name] > 0) await expect(row).toContainText(`+${gains[name]}`)
      }
    }
  }

  await test.step('the host takes a ready-made programme, shortens it, and saves it', async () => {
    await shot(table, 'evening-lobby')
    await button(table, 'Plan the evening').click()
    await expect(
      table.getByText('For those who are here now: Spyfall, Joust and Typing.'),
    ).toBeVisible()
    await shot(table, 'programme-choices')
    await table.getByRole('button', { name: 'A quick one' }).click()
    await setUp(table, '1, Spyfall', async () => {
      await setNumber(table, 'Number of rounds', 2)
      await showMore(table)
      await table.getByRole('switch', { name: 'Early guess' }).check()
    })
    await setUp(table, '2, Joust', async () => {
      await table.getByRole('radio', { name: 'Classic', exact: true }).check()
      await setNumber(table, 'Rounds', 1)
      await shot(table, 'programme-item')
    })
    await setUp(table, '3, Typing', async () => {
      await setNumber(table, 'Number of races', 1)
      await chooseMode(table, 'Speed Run', '10 words')
    })
    await expect(table.getByTestId('programme').getByRole('listitem')).toHaveText([
      /Spyfall.*2 rounds/,
      /Joust.*Classic · 1 round/,
      /Typing.*1 race · Speed Run · 10 words/,
    ])
    await expectAccessible(table)
    await shot(table, 'programme')
    await button(table, 'Save for another day').click()
    await table.getByLabel('Programme name').fill('Fridays')
    await button(table, 'Save').click()
    await expect(table.getByText('Saved “Fridays”.')).toBeVisible()
    await button(table, 'Done').click()
    await expect(ada.getByTestId('up-next')).toContainText('Spyfall')
    await shot(table, 'programme-lobby')
    await shot(ada, 'programme-lobby-phone')
  })

  const spies: string[] = []
  await test.step('Spyfall ends after its two rounds', async () => {
    await startGame(table)
    spies.push((await catchTheSpy(phones, [table])).spy.name)
    await button(table, 'Next of 2 rounds').click()
    await expect(table.getByTestId('result')).toBeHidden()
    const { spy, others } = await readCards(phones)
    spies.push(spy.name)
    await allReady(phones, [table])
    await button(spy.page, 'Guess early').click()
    await button(spy.page, 'Go to the guess').click()
    await guess(spy.page, others[0].card.location!)
    await expectResult(screens, 'guessed the location')
    await shot(table, 'programme-result')
    // Those who catch a spy score 2, and a spy who wins scores one for each player.
    await expectInterval(
      byName((name) => (name === spies[0] ? 0 : 2) + (name === spies[1] ? 4 : 0)),
      'Joust',
    )
    await expectNoScrolling(table)
    await expectAccessible(ada)
    await shot(table, 'interval')
    await shot(ada, 'interval-phone')
  })

  await test.step('the host reloads, and one tap starts Joust', async () => {
    await reloadOnceSaved(table, '"status":"played"')
    await button(table, 'Reopen room').click()
    await expect(table.getByTestId('interval')).toBeVisible()
    await startGame(table)
    await getReady(ada, ben, cy, di)
    for (const page of [di, cy, ben]) {
      await expectPlaying(page)
      await shakeToDeath(page)
    }
    await expectInterval({ Ada: 3, Ben: 2, Cy: 1, Di: 0 }, 'Typing')
  })

  const speeds: ByName = {}
  await test.step('the room moves to a phone, and one tap starts Typing', async () => {
    await moveRoom(table, { page: ben, name: 'Ben' }, [ada, cy, di])
    await startGame(ben)
    await beginRace([ada, ben, cy, di])
    for (const { page, name } of [...phones].reverse()) {
      await typeToResult(page)
      speeds[name] = Number(await figure(page, 'Words a minute').textContent())
    }
    await expectInterval({ Ada: 0, Ben: 1, Cy: 2, Di: 3 }, 'The finale')
  })

  await test.step('the host changes a point, and undoes it, in everyone’s sight', async () => {
    await button(ben, 'Change').click()
    await button(ben, 'Give Ada a point').click()
    await expect(table.getByTestId('ruling')).toHaveText('Ada was given a point.')
    await expectAccessible(ben)
    await shot(ben, 'points')
    await button(ben, 'Undo').click()
    await expect(cy.getByText('Undone: Ada was given a point.')).toBeVisible()
    await button(ben, 'Close').click()
  })

  const final = totals[2]
  const place = places(final)
  await test.step('the podium and the awards are those of what was played', async () => {
    await button(ben, 'End the evening').click()
    const steps = [1, 2, 3].flatMap((at) => {
      const names = NAMES.filter((name) => place[name] === at)
      return names.length > 0 ? `${ORDINALS[at]} ${final[names[0]]} ${names.join(', ')}` : []
    })
    const hunts = (name: string) => spies.filter((spy) => spy !== name).length
    const sharpest = top((name) => (name === spies[0] ? -9 : -hunts(name)))
    const lowest = (name: string) => Math.max(places(totals[0])[name], places(totals[1])[name])
    const climbers = top((name) => (lowest(name) - place[name]) * 10 - place[name])
    const [climber] = climbers
    const rounds = (count: number) => `${count} round${count === 1 ? '' : 's'}`
    const awards = {
      'Best spy': `${spies[1]}: Won 1 of ${rounds(2 - hunts(spies[1]))} as the spy`,
      'Sharpest accuser': `${LIST.format(sharpest)}: Caught the spy in 1 of ${rounds(hunts(sharpest[0]))}`,
      'Steadiest hand': 'Ada: Never out in 1 round',
      'Fastest fingers': `Di: ${speeds.Di.toFixed(1)} words a minute`,
      ...(lowest(climber) > place[climber] && {
        'Best comeback': `${LIST.format(climbers)}: From ${ORDINALS[lowest(climber)]} to ${ORDINALS[place[climber]]}`,
      }),
    }
    for (const page of screens) {
      await expectRevealed(page)
      expect(await readPodium(page)).toEqual(steps)
      await expect.poll(() => readAwards(page)).toEqual(awards)
    }
    for (const { page, name } of phones) {
      await expect(page.getByTestId('own-place')).toContainText(
        `${ORDINALS[place[name]]}, with ${final[name]} point`,
      )
    }
    await shot(table, 'finale-table')
    await shot(ben, 'finale-host')
    await shot(ada, 'finale-phone')
  })

  await test.step('a new evening keeps the seats, and each device keeps the old one', async () => {
    await button(ben, 'New evening').click()
    await button(dialog(ben, 'Start a new evening?'), 'New evening').click()
    await expectSeated(ada, 4)
    await expect(ada.getByTestId('evening')).toBeHidden()
    await leaveRoom(di)
    await di.getByRole('link', { name: 'Records' }).click()
    const kept = di.getByTestId('past-evening')
    await expect(kept).toContainText(`3 matches · 4 players · you came ${ORDINALS[place.Di]}`)
    await kept.locator('summary').click()
    await expect(kept).toContainText('1. Spyfall · 2. Joust · 3. Typing')
    await expectAccessible(di)
    await shot(di, 'records-evening')
  })
})
