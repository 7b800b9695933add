import type { Page } from '@playwright/test'
import { expectRevealed } from './finale/result'
import { fitSensor, recordSpeech, spoken } from '../games/joust/play'
import { seatPhones } from '../games/spyfall/party'
import {
  allReady,
  callVote,
  expectResult,
  pagesOf,
  readCard,
  readCards,
  readScores,
  vote,
} from '../games/spyfall/play'
import { readWords } from '../games/typing/play'
import { expectAccessible } from '../support/access'
import { expectNothingClipped } from '../support/clipping'
import { expect, test } from '../support/fixtures'
import {
  addLocalPlayer,
  button,
  chooseGame,
  closeSheet,
  endGame,
  hostRoom,
  openPeople,
  showMore,
  startGame,
} from '../support/room'
import { shot } from '../support/shots'

const sizeOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((box) => parseFloat(getComputedStyle(box).fontSize))

async function look(page: Page, screen: string) {
  await shot(page, `large-${screen}`)
  await expectNothingClipped(page, screen)
  await expectAccessible(page)
}

test('with Large on, a 320 px phone clips nothing in any game, and reads its card out', async ({
  devices,
}) => {
  test.slow()
  const before = async (page: Page) =>
    void (await Promise.all([recordSpeech(page), fitSensor(page)]))
  const ann = await devices.open({ size: 'small', path: '/settings', before })
  const usual = await sizeOf(ann, 'label')
  await ann.getByRole('switch', { name: 'Large' }).check()
  await expect.poll(() => sizeOf(ann, 'label')).toBe(usual * 1.5)
  await look(ann, 'settings')
  await ann.getByRole('link', { name: 'Back' }).click()
  await look(ann, 'home')
  for (const name of ['Join a room', 'Play solo', 'Records', 'Location packs']) {
    await ann.getByRole('link', { name }).click()
    await expect(ann.getByRole('heading', { level: 1, name })).toBeVisible()
    if (name === 'Play solo') await expect(button(ann, 'Start')).toBeVisible()
    await look(ann, name.replaceAll(' ', '-'))
    await ann.goBack()
  }

  // Every name is long, as any of them may be drawn as the spy.
  const guests = await seatPhones(
    devices,
    await hostRoom(ann, 'Annemargret'),
    ['Bartholomew', 'Christopher'],
    { before: fitSensor },
  )
  const phones = [{ page: ann, name: 'Annemargret' }, ...guests]
  await showMore(ann)
  await look(ann, 'lobby')
  for (const sheet of ['People', 'Menu']) {
    await button(ann, sheet).click()
    await look(ann, sheet)
    await closeSheet(ann)
  }
  await button(ann, 'Start').click()
  await button(ann, 'Next').click()
  await expect(ann.getByTestId('teaching')).toContainText('2 of 3')
  await look(ann, 'lesson')
  await button(ann, 'Skip').click()

  const { dealt, spy } = await readCards(phones)
  const card = await ann.getByTestId('card').evaluate((box) => box.clientHeight)
  expect(card / 568).toBeGreaterThan(0.7)
  await look(ann, 'card')
  await button(ann, 'Read it to me').click()
  expect((await spoken(ann)).at(-1)).toBe('Hold the phone to your ear.')
  await expect
    .poll(async () => (await spoken(ann)).at(-1))
    .toContain(dealt[0].card.location ?? 'the spy')
  await button(ann, 'Hide card').click()
  await look(ann, 'reveal')
  await allReady(phones)
  await look(ann, 'questions')
  await callVote(guests[0].page, pagesOf(phones))
  await look(ann, 'vote')
  for (const { page } of phones) await vote(page, page === spy.page ? null : spy.name)
  await expectResult([ann], 'The non-spies win')
  await readScores(ann)
  await look(ann, 'result')

  for (const game of ['Joust', 'Typing']) {
    await endGame(ann)
    await chooseGame(ann, game)
    await look(ann, `${game}-setup`)
    await startGame(ann)
    await expect(button(ann, "I'm ready")).toBeVisible()
    await look(ann, `${game}-ready`)
    for (const { page } of phones) await button(page, "I'm ready").click()
    if (game === 'Typing') await readWords(ann)
    else await expect(ann.getByTestId('own-health')).toBeVisible()
    await shot(ann, `large-${game}-play`)
    // The words that are still to come lie under the field's edge, by design.
    if (game === 'Joust') await expectNothingClipped(ann, game)
  }
  await button(ann, 'Menu').click()
  await button(ann, 'End the evening').click()
  await button(ann.getByRole('dialog', { name: 'End the evening now?' }), 'End the evening').click()
  await expectRevealed(ann)
  await look(ann, 'finale')
})

test('on a shared device, Large is for one seat', async ({ devices }) => {
  const page = await devices.open({ size: 'small' })
  await hostRoom(page, 'Ann')
  await addLocalPlayer(page, 'Gran', 'Cy')
  await button(await openPeople(page), 'Options for Gran').click()
  await page.getByRole('switch', { name: 'Large for Gran' }).check()
  await shot(page, 'seat-options')
  await closeSheet(page)
  await startGame(page)
  for (const [name, size] of Object.entries({ Ann: 16, Gran: 24, Cy: 16 })) {
    await expect(button(page, `I am ${name}`)).toBeVisible()
    await expectNothingClipped(page, `cover of ${name}`)
    await shot(page, `cover-${name}`)
    await button(page, `I am ${name}`).click()
    await readCard(page)
    expect(await sizeOf(page, 'body')).toBe(size)
    await button(page, "I'm ready").click()
  }
})
