import type { Page } from '@playwright/test'

import { readEntries } from '../../../build/messages/read'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { chooseGame, closeSheet, leaveRoom, openTable, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import { expectNoScrolling, expectSeated, recordTexts, seatPhones, secondsLeft } from './party'
import {
  accuse,
  allReady,
  askAloud,
  button,
  callVote,
  configure,
  expectPhase,
  expectResult,
  findAsker,
  guess,
  pagesOf,
  pickSuspect,
  playAnotherRound,
  readCard,
  readCards,
  readScores,
  vote,
  type Card,
  type Phase,
} from './play'

const NAMES = ['Ada', 'Bruno', 'Chidi']

/** Keeps what every data channel of the page receives, through reloads. */
async function recordFrames(page: Page) {
  await page.addInitScript(() => {
    const keep = ({ data }: MessageEvent) => {
      const frame = typeof data === 'string' ? data : new TextDecoder().decode(data)
      sessionStorage.setItem('frames', `${sessionStorage.getItem('frames') ?? ''}${frame}\n`)
    }
    const listen = (channel: RTCDataChannel) => (channel.addEventListener('message', keep), channel)
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration)
        this.addEventListener('datachannel', ({ channel }) => listen(channel))
      }
      override createDataChannel(label: string, options?: RTCDataChannelInit) {
        return listen(super.createDataChannel(label, options))
      }
    }
  })
}

function framesOf(page: Page) {
  return page.evaluate(() => sessionStorage.getItem('frames') ?? '')
}

/** What the phone has stored of its marks, which a reload must not outrun. */
function storedMarks(page: Page) {
  return page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const [{ name }] = (await indexedDB.databases()).filter((it) => /parlour/i.test(it.name!))
    const database = await done(indexedDB.open(name!))
    const rows = await done(database.transaction('local').objectStore('local').getAll())
    database.close()
    return rows.find(({ id }) => id.startsWith('spyfall.marks.'))?.value
  })
}

async function reloadIn(phase: Phase, { page, card }: { page: Page; card: Card }) {
  await page.reload()
  await expectPhase([page], phase)
  expect(await readCard(page)).toEqual(card)
}

test('a table and three phones play spoken rounds, and a reload in any phase keeps the card', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  await chooseGame(table, 'Spyfall')
  const phones = await seatPhones(devices, code, NAMES, { before: recordFrames })
  const screens = [table, ...pagesOf(phones)]
  await expectSeated(table, 3)
  await startGame(table)

  const { dealt, spy, others, location } = await readCards(phones)
  const [first, second] = [others[0]!, others[1]!]

  await test.step('the reveal', async () => {
    expect(others.map(({ card }) => card.location)).toEqual([location, location])
    expect(first.card.role).not.toBe(second.card.role)
    await expect(table.getByTestId('card')).toHaveCount(0)
    const box = (page: Page) =>
      page
        .getByTestId('card')
        .evaluate((card: HTMLElement) => [
          card.offsetWidth,
          card.offsetHeight,
          getComputedStyle(card).backgroundColor,
        ])
    expect(await box(spy.page)).toEqual(await box(first.page))
    await expectAccessible(spy.page)
    await reloadIn('reveal', spy)
    await button(first.page, "I'm ready").click()
    for (const page of screens) await expect(page.getByTestId('phase')).toContainText('1 of 3')
    await allReady([spy, second], [table, first.page])
  })

  await test.step('the questions, with marks that outlast a reload', async () => {
    await askAloud(phones, [table])
    const holder = await askAloud(phones, [table])
    await expect(table.locator('[aria-current="true"]')).toHaveText(holder.name)
    await expectAccessible(holder.page)
    await expectAccessible(table)
    await expectNoScrolling(table)
    await shot(table, 'spyfall-table')
    await shot(holder.page, 'spyfall-phone')

    await button(first.page, 'Locations').click()
    await button(first.page, 'Casino').click()
    await expectAccessible(first.page)
    await expect.poll(async () => (await storedMarks(first.page))?.places.length).toBe(1)
    await first.page.reload()
    await expect(button(first.page, 'Show card')).toBeVisible()
    await expect(first.page.getByTestId('role')).toBeHidden()
    expect(await readCard(first.page)).toEqual(first.card)
    await button(first.page, 'Locations').click()
    await expect(button(first.page, 'Casino')).toHaveAttribute('aria-pressed', 'true')
    await closeSheet(first.page)
    expect((await findAsker(phones)).name).toBe(holder.name)
  })

  await test.step('the host pauses, adds time and skips a turn, and everyone is told', async () => {
    const told = await recordTexts(second.page)
    await button(table, 'Pause').click()
    for (const page of screens) await expect(page.getByTestId('paused')).toBeVisible()
    const clocks = async () => new Set(await Promise.all(screens.map(secondsLeft)))
    await expect.poll(async () => (await clocks()).size).toBe(1)
    const stoppedAt = await secondsLeft(table)
    await button(table, '+2 min').click()
    await expect.poll(clocks).toEqual(new Set([stoppedAt + 120]))
    await button(table, 'Resume').click()
    for (const page of screens) await expect(page.getByTestId('paused')).toBeHidden()
    await expect.poll(() => secondsLeft(spy.page)).toBeLessThan(stoppedAt + 120)

    const skipped = await findAsker(phones)
    await button(table, 'Skip turn').click()
    await expect.poll(async () => (await findAsker(phones)).name).not.toBe(skipped.name)
    await expect.poll(told).toMatch(/2 min added to the clock[^]*turn was skipped/)
  })

  await test.step('a vote with no majority leads back to the same turn', async () => {
    const asker = await findAsker(phones)
    await callVote(first.page, screens)
    await expect(table.getByTestId('phase')).toContainText(`${first.name} called a vote`)
    await vote(spy.page, first.name)
    await expect(table.getByTestId('phase')).toContainText('1 of 3')
    await reloadIn('vote', spy)
    await expect(spy.page.getByTestId('ballot')).toHaveText(`You voted for ${first.name}`)
    await expectAccessible(first.page)
    await button(table, 'Close vote').click()
    await expectPhase(screens, 'questions')
    await expect(button(first.page, 'Call a vote')).toBeDisabled()
    expect((await findAsker(phones)).name).toBe(asker.name)
  })

  await test.step('a wrong accusation leads to the guess', async () => {
    await accuse(phones, first, second)
    await expectPhase(screens, 'guess')
    // The guess has only a minute, which a slow machine must not use up.
    await button(table, 'Pause').click()
    await expect(first.page.getByTestId('phase')).toContainText('The spy is guessing')
    await expect(table.getByTestId('tally')).toContainText(`${first.name}2`)
    await reloadIn('guess', spy)
    await expectAccessible(spy.page)
  })

  await test.step('nothing that the spy received tells the location or a role', async () => {
    const secret = /"place"|"role"|"spy":false/
    expect(await framesOf(first.page)).toMatch(secret)
    const english = [...readEntries('en')].filter(([id]) => id.startsWith('place-'))
    const idOf = (name: string, start = 'place-', rest = '.*\\D') =>
      english
        .find(
          ([id, { message }]) => new RegExp(`^${start}${rest}$`).test(id) && message === name,
        )![0]
        .slice(start.length)
    const role = idOf(first.card.role!, `place-${idOf(location)}-`, '\\d+')
    expect(await framesOf(first.page)).toMatch(new RegExp(`"role":${role}\\b`))
    expect(await framesOf(first.page)).not.toContain('"spy":true')
    const frames = await framesOf(spy.page)
    expect(frames).toContain('"spy":true')
    expect(frames).not.toMatch(secret)
    for (const { card } of others) expect(frames).not.toContain(JSON.stringify(card.role))
    const names = await table.locator('[aria-label="Locations"] li > :last-child').allTextContents()
    expect(names).toHaveLength(50)
    const mentions = names.map((name) => frames.split(`"${idOf(name)}"`).length - 1)
    expect(mentions[0]).toBeGreaterThan(0)
    expect(new Set(mentions).size).toBe(1)
  })

  await test.step('a right guess wins for the spy', async () => {
    await button(table, 'Resume').click()
    await expect(spy.page.getByTestId('paused')).toBeHidden()
    await guess(spy.page, location)
    await expectResult(screens, 'The spy wins')
    const scores = { [spy.name]: 3, [first.name]: 0, [second.name]: 0 }
    expect(await readScores(table)).toEqual(scores)
    await expect(table.getByTestId('result-location')).toHaveText(location)
    await expect(table.getByTestId('played-as')).toContainText(['Spy', first.card.role!])
    await expectAccessible(table)
    await expectNoScrolling(table)
    await shot(table, 'spyfall-result')
    await dealt[0]!.page.reload()
    expect(await readScores(dealt[0]!.page)).toEqual(scores)
  })

  await test.step('votes cast at the same instant all count, and catch the spy', async () => {
    const scores = await readScores(table)
    await playAnotherRound(table, screens)
    for (const { page } of phones) await expect(button(page, 'Show card')).toBeVisible()
    const round = await readCards(phones)
    expect(round.location).not.toBe(location)
    await allReady(phones, [table])
    await callVote(round.spy.page, screens)
    for (const { page } of round.others) await pickSuspect(page, round.spy.name)
    await pickSuspect(round.spy.page, round.others[0]!.name)
    await Promise.all(phones.map(({ page }) => button(page, 'Cast vote').click()))
    await expectResult(screens, 'The vote caught the spy')
    await expect(table.getByTestId('tally').getByRole('listitem')).toHaveText([
      `${round.spy.name}2`,
      `${round.others[0]!.name}1`,
    ])
    for (const { name } of round.others) scores[name]! += 2
    expect(await readScores(table)).toEqual(scores)
  })

  await test.step('with fewer than three players, the round is shown and not scored', async () => {
    const scores = await readScores(table)
    await playAnotherRound(table, screens)
    const round = await readCards(phones)
    await leaveRoom(round.others[0]!.page)
    await expectResult([table, round.spy.page], 'Fewer than three players are left')
    expect(await readScores(table)).toEqual(scores)
    await expect(button(table, 'Play another round')).toBeDisabled()
    await button(table, 'Change game').click()
    await expect(round.spy.page.getByTestId('lobby')).toBeVisible()
  })
})

test('when a one-minute round runs out, the clock has warned and the spy guesses', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tv' })
  const code = await openTable(table)
  await chooseGame(table, 'Spyfall')
  const phones = await seatPhones(devices, code, NAMES, { size: 'small' })
  const screens = [table, ...pagesOf(phones)]
  await configure(table, { minutes: 1 })
  await expect(phones[0]!.page.getByTestId('spyfall-settings')).toContainText('1 minute')
  await expectSeated(table, 3)
  await startGame(table)

  const { spy, location } = await readCards(phones)
  const warnings = await table.getByRole('timer').evaluateHandle((clock: HTMLElement) => {
    const levels: string[] = []
    const note = () => levels.push(clock.dataset.urgency!)
    new MutationObserver(note).observe(clock, { attributeFilter: ['data-urgency'] })
    return levels
  })
  await allReady(phones, [table])

  await expect(table.getByTestId('guess-clock')).toBeVisible({ timeout: 120_000 })
  await expect(table.getByTestId('phase')).toContainText('Time is up')
  await guess(spy.page, location === 'Bank' ? 'Beach' : 'Bank')
  await expectResult(screens, 'The spy guessed wrong')
  expect((await warnings.jsonValue()).slice(0, 2)).toEqual(['low', 'critical'])
  expect(await readScores(table)).toEqual(
    Object.fromEntries(NAMES.map((name) => [name, name === spy.name ? 0 : 1])),
  )
  await expectNoScrolling(table)
})
