import type { Page } from '@playwright/test'
import { expectRevealed } from '../app/finale/result'
import { fitSensor } from '../games/joust/play'
import { seatPhones } from '../games/spyfall/party'
import {
  allReady,
  callVote,
  expectPhase,
  expectResult,
  guess,
  pagesOf,
  readCards,
  readScores,
  vote,
} from '../games/spyfall/play'
import { readWords } from '../games/typing/play'
import { expectAccessible } from '../support/access'
import { expectNothingClipped } from '../support/clipping'
import { expect, test } from '../support/fixtures'
import { inEachLanguage, LONG, untranslatedWords } from '../support/languages'
import {
  button,
  chooseGame,
  closeSheet,
  endGame,
  hostRoom,
  showMore,
  startGame,
} from '../support/room'
import { shot } from '../support/shots'

// Each screen is reached in English, and then changes language as it stands.

const NAMES = ['Annemargret', 'Bartholomew', 'Christopher']

/** The long words take the place of French, so they make way for pictures of it. */
const CHECKED = process.env.SHOTS_LANGUAGES?.includes('fr') ? ['ar'] : [LONG, 'ar']

/** `moves` is for a screen that changes by itself, or that hides the words to come by design. */
async function look(page: Page, screen: string, { moves = false } = {}) {
  await shot(page, `narrow-${screen}`)
  await inEachLanguage(page, CHECKED, async (tag) => {
    const where = `${screen} in ${tag}`
    if (!moves) await expectNothingClipped(page, where)
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(320)
    if (tag === LONG) return
    expect.soft(await untranslatedWords(page, [...NAMES, 'English']), where).toEqual([])
    if (!moves) await expectAccessible(page)
  })
}

test('at 320 px, the pages fit in long words and in Arabic', async ({ devices }) => {
  const page = await devices.open({ size: 'small' })
  await expect(page.getByTestId('offline-ready')).toBeVisible()
  await look(page, 'home')
  await button(page, 'Language').click()
  await expect(button(page, 'Polski')).toBeVisible()
  await look(page, 'languages')
  await closeSheet(page)
  const links = [
    'Host a room',
    'Join a room',
    'Play solo',
    'Records',
    'Settings',
    'Location packs',
    'Word lists',
  ]
  for (const name of links) {
    await page.getByRole('link', { name }).click()
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
    if (name === 'Play solo') await expect(button(page, 'Start')).toBeVisible()
    await look(page, name.replaceAll(' ', '-'))
    await page.goBack()
  }
})

test('at 320 px, an evening of every game fits in long words and in Arabic', async ({
  devices,
}) => {
  test.slow()
  const ann = await devices.open({ size: 'small', before: fitSensor })
  const code = await hostRoom(ann, NAMES[0])
  const guests = await seatPhones(devices, code, NAMES.slice(1), {
    size: 'small',
    before: fitSensor,
  })
  const phones = [{ page: ann, name: NAMES[0] }, ...guests]
  await showMore(ann)
  await look(ann, 'lobby')
  await look(guests[0].page, 'lobby-guest')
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

  const { spy, others, location } = await readCards(phones)
  await look(spy.page, 'spy-card')
  await look(others[0].page, 'card')
  await allReady(phones)
  await look(ann, 'questions')
  await callVote(guests[0].page, pagesOf(phones))
  await look(ann, 'vote')
  for (const { page } of phones) await vote(page, page === others[0].page ? null : others[0].name)
  await expectPhase([spy.page], 'guess')
  await look(spy.page, 'guess')
  await guess(spy.page, location)
  await expectResult([ann], 'The spy wins')
  await readScores(ann)
  await look(ann, 'result')

  for (const game of ['Joust', 'Typing']) {
    await endGame(ann)
    await chooseGame(ann, game)
    if (game === 'Joust') await showMore(ann)
    await look(ann, `${game}-setup`)
    await startGame(ann)
    await expect(button(ann, "I'm ready")).toBeVisible()
    await look(ann, `${game}-ready`)
    for (const { page } of phones) await button(page, "I'm ready").click()
    if (game === 'Typing') await readWords(ann)
    else await expect(ann.getByTestId('own-health')).toBeVisible()
    await look(ann, `${game}-play`, { moves: game === 'Typing' })
  }
  await button(ann, 'Menu').click()
  await button(ann, 'End the evening').click()
  await button(ann.getByRole('dialog', { name: 'End the evening now?' }), 'End the evening').click()
  await expectRevealed(ann)
  await look(ann, 'finale')
})
