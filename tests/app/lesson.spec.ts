import { recordSpeech, spoken } from '../games/joust/play'
import { expectNoScrolling, seatPhones } from '../games/spyfall/party'
import { expectAccessible } from '../support/access'
import { expect, test } from '../support/fixtures'
import {
  button,
  chooseGame,
  endGame,
  hostRoom,
  joinRoom,
  leaveRoom,
  openTable,
} from '../support/room'
import { shot } from '../support/shots'

const LESSONS = {
  Spyfall: ['Find the spy', 'What did you bring with you?', 'Call a vote'],
  Joust: ['Keep your phone still', 'Jostle the others', 'Outlast them'],
  Typing: ['Clear the words', 'Type, then Space', 'Be the fastest'],
}

test('each game teaches itself once, on every screen and aloud, and not to those who know it', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet', before: recordSpeech })
  const phones = await seatPhones(devices, await openTable(table), ['Ann', 'Ben', 'Cy'], {
    size: 'small',
    before: recordSpeech,
  })
  const [ann, ben] = phones.map(({ page }) => page)

  for (const [game, cards] of Object.entries(LESSONS)) {
    await chooseGame(table, game)
    for (const words of cards) await expect(table.getByTestId('teaching')).toContainText(words)
    await shot(table, `lesson-lobby-${game}`)
    await button(table, 'Start').click()
    for (const [at, words] of cards.entries()) {
      for (const page of [ann, table]) {
        await expect(page.getByTestId('teaching')).toContainText(words)
        await expectNoScrolling(page)
      }
      await expect.poll(async () => (await spoken(table)).at(-1)).toContain(words)
      await shot(ann, `lesson-phone-${game}-${at}`)
      if (at === 1 && game === 'Spyfall') {
        await shot(table, 'lesson-table')
        for (const page of [ann, table]) await expectAccessible(page)
      }
      await expect(button(ann, 'Skip')).toBeHidden()
      await button(table, at < 2 ? 'Next' : 'Play').click()
    }
    await expect(button(ann, "I'm ready")).toBeVisible()
    await endGame(table)
  }
  expect(await spoken(ann)).toEqual([])

  await test.step('the room is not taught twice', async () => {
    await button(table, 'Start').click()
    await expect(button(ann, "I'm ready")).toBeVisible()
  })

  await test.step('nor is another room of the same phones', async () => {
    for (const page of [ann, ben]) await leaveRoom(page)
    await joinRoom(ben, await hostRoom(ann, 'Ann'), 'Ben')
    await chooseGame(ann, 'Typing')
    await expect(ben.getByTestId('setup')).toHaveAttribute('data-game', 'typing')
    await button(ann, 'Start').click()
    await expect(button(ben, "I'm ready")).toBeVisible()
  })
})
