import { expect, test } from '../../support/fixtures'
import { button, chooseGame, closeSheet, hostRoom, openPeople, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import { seatPhones } from '../spyfall/party'
import { chooseMode, field, openSolo, readWords, startSolo } from './play'

test('an Easier seat is seen by all, races on short words, and sets no record', async ({
  devices,
}) => {
  const host = await devices.open()
  const [{ page: kit }] = await seatPhones(devices, await hostRoom(host, 'Ann'), ['Kit'])
  await button(await openPeople(host), 'Options for Kit').click()
  await host.getByRole('switch', { name: 'Easier for Kit' }).check()
  await closeSheet(host)
  await expect(kit.getByTestId('seat').last()).toContainText('Easier')
  await chooseGame(host, 'Typing')
  await chooseMode(host, 'Speed Run', '10 words')
  await startGame(host)
  for (const page of [host, kit]) await button(page, "I'm ready").click()
  const [usual, short] = [await readWords(host), await readWords(kit)]
  expect([usual, short].map((words) => words.some(({ length }) => length > 4))).toEqual([
    true,
    false,
  ])
  await kit.keyboard.type(`${short.join(' ')} `)
  await expect(kit.getByTestId('result')).toContainText('An Easier run sets no record.')
  await expect(kit.getByTestId('place')).toContainText('1st')
})

test('on a wide screen, what is typed shows at the words', async ({ devices }) => {
  const page = await devices.open({ size: 'tv' })
  await shot(page, 'home-wide')
  await openSolo(page)
  const [first] = await startSolo(page, 'Speed Run', '10 words')
  await page.keyboard.type(`${first.slice(0, -1)}q`.replace(first, `${first.slice(0, -1)}z`))
  const word = page.getByTestId('word').first()
  await expect(word.locator('[data-slip]')).toBeVisible()
  const [above, below] = [await field(page).boundingBox(), await word.boundingBox()]
  expect(Math.abs(below!.y - (above!.y + above!.height))).toBeLessThan(60)
  await shot(page, 'typing-wide')
})
