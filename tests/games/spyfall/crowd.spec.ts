import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expectNothingClipped } from '../../support/clipping'
import { expect, test } from '../../support/fixtures'
import {
  addLocalPlayer,
  button,
  closeSheet,
  dialog,
  expectInRoom,
  fillJoinForm,
  hostRoom,
  openTable,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { expectNoScrolling, seatPhones } from './party'
import { configure, expectPhase, readCard, readScores, vote, type Card } from './play'

const NAMES =
  `Ada Bartholomew Chidi Dolores Evangeline Finn Gwendolyn Hal Isabella Jo Konstantin Lee
  Maximilian Noor Olga Priyanka Quinn Rosalind Sam Theodora`.split(/\s+/)

/** Whoever the cover names takes the device. */
async function takeNext(page: Page) {
  const take = page.getByRole('button', { name: /^I am / })
  const name = (await take.innerText()).replace('I am ', '')
  await take.click()
  return name
}

async function fits(page: Page, name: string) {
  await shot(page, name)
  await expectNoScrolling(page)
}

test('eighteen play in three circles, side by side, to one scoreboard', async ({ devices }) => {
  test.slow()
  const table = await devices.open({ size: 'tablet' })
  await openTable(table)
  await addLocalPlayer(table, ...NAMES.slice(0, 18))
  await table.getByRole('radio', { name: 'New circles each round' }).check()
  await configure(table, { on: ['Show of hands', 'Wrong accusation loses'] })
  await shot(table, 'circles-lobby')
  await startGame(table)

  const cards: Record<string, Card> = {}
  for (let count = 0; count < 18; count++) {
    cards[await takeNext(table)] = await readCard(table)
    await expect(table.getByTestId('my-circle')).toContainText(
      `Circle ${Math.floor(count / 6) + 1}`,
    )
    await button(table, "I'm ready").click()
  }
  const circles = table.getByTestId('circle')
  await expect(circles).toHaveCount(3)
  await expect(table.getByTestId('clock')).toHaveCount(1)
  await fits(table, 'circles-questions')
  await expectAccessible(table)

  const expected: Record<string, number> = {}
  for (const [at, circle] of (await circles.all()).entries()) {
    const names = await circle.locator('li bdi').allTextContents()
    const [spies, others] = [true, false].map((spy) =>
      names.filter((name) => cards[name].spy === spy),
    )
    expect([spies.length, new Set(others.map((name) => cards[name].location)).size]).toEqual([1, 1])
    // The second circle accuses the wrong player.
    for (const name of others) expected[name] = at === 1 ? 0 : 1
    expected[spies[0]] = at === 1 ? 6 : 0
    await button(circle, 'Call a vote').click()
    await expect(button(circle, 'Nobody')).toBeVisible()
    if (at === 1) await fits(table, 'circles-mixed')
    await button(circle, at === 1 ? others[0] : spies[0]).click()
    await expect(circle.getByTestId('circle-location')).toHaveText(cards[others[0]].location!)
  }
  await expect.poll(() => readScores(table)).toEqual(expected)
  await fits(table, 'circles-result')
  await expectAccessible(table)

  await button(table, 'Change game').click()
  await expect(table.getByTestId('points')).toHaveCount(18)
  await expect(table.getByTestId('seat').first()).toContainText(
    NAMES.find((name) => expected[name] === 6)!,
  )
  for (const [width, height] of [
    [1920, 1080],
    [768, 1024],
    [1024, 768],
  ]) {
    await table.setViewportSize({ width, height })
    await expect(table.getByTestId('seat').last()).toBeInViewport({ ratio: 0.99 })
    await shot(table, `lobby-18-${width}`)
  }
  await expectAccessible(table)
})

test('twenty in one circle fit a tablet, their vote fits a small phone, and a watcher guesses', async ({
  devices,
}) => {
  test.slow()
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const [{ page: carrier }, { page: ada }] = await seatPhones(devices, code, ['Theodora', 'Ada'], {
    size: 'small',
  })
  await addLocalPlayer(carrier, ...NAMES.slice(1, -1))
  await button(table, 'People').click()
  await button(dialog(table, 'People'), 'Give the remote to Ada').click()
  await closeSheet(table)
  const watcher = await devices.open()
  await fillJoinForm(watcher, code, 'Wren')
  await button(watcher, 'Join').click()
  await expectInRoom(watcher)
  await startGame(table)

  await button(watcher, 'Name the spy').click()
  await button(dialog(watcher, 'Name the spy'), 'Ada').click()
  await expect(button(watcher, 'Ada')).toHaveAttribute('aria-pressed', 'true')
  await shot(watcher, 'watcher-guess')
  await button(watcher, 'Done').click()
  const { spy } = await readCard(ada)
  await button(ada, "I'm ready").click()
  await fits(table, 'twenty-reveal')
  await button(table, 'Begin without waiting').click()
  await expectPhase([table, ada], 'questions')
  await shot(ada, 'twenty-phone')
  await shot(carrier, 'twenty-shared')
  for (const [width, height] of [
    [768, 1024],
    [1024, 768],
  ]) {
    await table.setViewportSize({ width, height })
    await expect(table.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(20)
    await fits(table, `twenty-questions-${width}`)
    await expectNothingClipped(table)
  }

  await button(ada, 'Call a vote').click()
  await takeNext(carrier)
  for (const [name, page] of Object.entries({ ada, carrier })) {
    const suspects = page.getByRole('group', { name: 'Who is the spy?' }).getByRole('button')
    await expect(suspects).toHaveCount(19)
    await fits(page, `twenty-vote-${name}`)
    const sides = await suspects.evaluateAll((all) =>
      all.flatMap((one) => [one.offsetWidth, one.offsetHeight]),
    )
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44)
  }
  await expectAccessible(ada)
  await vote(carrier, 'Ada')
  await vote(ada, 'Sam')
  await expect(table.getByTestId('phase')).toContainText('2 of 20 have voted')
  await fits(table, 'twenty-vote-table')
  await expectAccessible(table)
  await button(table, 'Close vote').click()
  await expect(button(watcher, 'Name the spy')).toBeHidden()

  await button(table, 'End this round').click()
  await button(table, 'End round').click()
  await expect(table.getByTestId('ballots')).toHaveText(/For Ada: Theodora\. +For Sam: Ada\./)
  await expect(table.getByTestId('hunches')).toContainText(
    `Wren ${spy ? 'rightly' : 'wrongly'} named Ada`,
  )
  await expect(table.getByTestId('standing')).toHaveCount(20)
  for (const [width, height] of [
    [768, 1024],
    [1024, 768],
  ]) {
    await table.setViewportSize({ width, height })
    await fits(table, `twenty-result-${width}`)
  }
})

test('a phone plays in its own circle, and steers the other once its own is over', async ({
  devices,
}) => {
  const ada = await devices.open({ size: 'small' })
  const [{ page: carrier }] = await seatPhones(devices, await hostRoom(ada, 'Ada'), ['Theodora'])
  await addLocalPlayer(carrier, ...NAMES.slice(1, 9))
  await ada.getByRole('radio', { name: 'The same circles' }).check()
  await configure(ada, { on: ['Show of hands', 'Wrong accusation loses'] })
  await startGame(ada)
  await expect(ada.getByTestId('my-circle')).toContainText(/^Circle 2\. Sit with/)
  await shot(ada, 'circle-phone-reveal')
  await button(ada, 'Begin without waiting').click()
  await button(ada, 'Call a vote').click()
  await button(ada, 'Ada').click()
  await expect(ada.getByTestId('result')).toContainText('Waiting for the other circles')
  await expect(ada.getByTestId('played-as').filter({ hasText: 'Still playing' })).toHaveCount(5)
  await shot(ada, 'circle-phone-waiting')

  await button(carrier, 'Call a vote').click()
  await dialog(carrier, 'On this device').getByRole('listitem').first().click()
  await button(ada, 'Count hands').click()
  const suspects = dialog(ada, 'Circles').getByRole('group', { name: 'Who got a majority?' })
  await shot(ada, 'circle-phone-sheet')
  await suspects.getByRole('button').first().click()
  for (const page of [ada, carrier]) await expect(page.getByTestId('circle-spy')).toHaveCount(1)
  await expectAccessible(ada)
  await button(ada, 'Play another round').click()
  await expect(ada.getByTestId('my-circle')).toContainText('Circle 2')
})
