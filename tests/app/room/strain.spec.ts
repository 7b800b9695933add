import type { Page } from '@playwright/test'
import { seatPhones } from '../../games/spyfall/party'
import { expectStored, reloadOnceSaved } from '../../support/stored'
import { allReady, askAloud, readCard, readCards } from '../../games/spyfall/play'
import { openSolo } from '../../games/typing/play'
import { expect, test, type Devices } from '../../support/fixtures'
import { button, chooseGame, hostRoom, openTab, startGame } from '../../support/room'

const killWorker = (page: Page) =>
  page
    .workers()
    .at(-1)!
    .evaluate(() => self.close())

async function inMidRound(devices: Devices) {
  const host = await devices.open()
  const guests = await seatPhones(devices, await hostRoom(host, 'Ann'), ['Ben', 'Cy'])
  const phones = [{ page: host, name: 'Ann' }, ...guests]
  await startGame(host)
  const { dealt } = await readCards(phones)
  await allReady(phones)
  await expectStored(host, '"is":"questions"', 'local')
  return { host, phones, dealt }
}

test('a worker that dies is started again from the saved room, on the same links', async ({
  devices,
}) => {
  const { host, phones, dealt } = await inMidRound(devices)
  await killWorker(host)
  await expect(host.getByText('has been started again')).toBeVisible()
  for (const { page, card } of dealt) {
    await expect(page.getByTestId('paused')).toBeVisible()
    expect(await readCard(page)).toEqual(card)
  }
  await button(host, 'Resume').click()
  await askAloud(phones)
})

test('with IndexedDB lost for good in the worker, a reload reopens the room as it just was', async ({
  devices,
}) => {
  const { host, phones, dealt } = await inMidRound(devices)
  await host
    .workers()
    .at(-1)!
    .evaluate(() => {
      IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError')
      }
    })
  const seconds = async () => {
    const [minutes, rest] = /(\d+):(\d+)/
      .exec(await host.getByTestId('clock').innerText())!
      .slice(1)
    return Number(minutes) * 60 + Number(rest)
  }
  const brokeAt = await seconds()
  await askAloud(phones)
  await expect.poll(seconds).toBeLessThan(brokeAt - 4)
  const leftAt = await seconds()
  await host.reload()
  await expect(host.getByText('was saved a moment ago')).toBeVisible()
  await button(host, 'Reopen room').click()

  await expect(host.getByTestId('paused')).toBeVisible()
  expect(await seconds()).toBeLessThanOrEqual(leftAt + 1)
  for (const { page, card } of dealt) expect(await readCard(page)).toEqual(card)
})

test('a worker that dies with nothing saved says so', async ({ devices }) => {
  const page = await devices.open()
  await openSolo(page)
  await killWorker(page)
  await expect(page.getByRole('alert')).toContainText('no saved copy')
})

test('a room whose storage is deleted from another tab is saved whole again', async ({
  devices,
}) => {
  const host = await devices.open()
  await hostRoom(host, 'Ann')
  await chooseGame(host, 'Typing')
  await startGame(host)
  await expectStored(host, '"startsAt":null', 'local')
  const other = await openTab(host, '/settings')
  await button(other, 'Delete my data').click()
  await button(other, 'Delete everything').click()
  await expect(other.getByText('Your data is deleted.')).toBeVisible()

  await button(host, "I'm ready").click()
  await reloadOnceSaved(host, '"ready":true')
  await button(host, 'Reopen room').click()
  await button(host, 'Resume').click()
  await expect(host.getByTestId('word').first()).toBeVisible()
})

test('a file with a pile of marks is refused by a worker, while the room goes on', async ({
  devices,
}) => {
  const host = await devices.open()
  await hostRoom(host, 'Ann')
  const pile = `a${'\u0301\u0316'.repeat(100_000)}`
  const file = (name: string, text: string) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  })
  const started: string[] = []
  host.on('worker', (worker) => started.push(worker.url()))

  await button(host, 'Import').click()
  await host.getByLabel('Choose a file').setInputFiles(file('pile.txt', pile))
  await expect(host.getByRole('alert')).toContainText('longer than 60 characters')

  await host.evaluate(() => (location.hash = '#/settings'))
  const rows = [{ game: 'app', kind: 'settings', key: 'device', version: 1, value: { name: pile } }]
  const backup = JSON.stringify({ format: 'parlour-backup', version: 1, rows })
  await host.getByLabel('Restore a backup').setInputFiles(file('pile.json', backup))
  await expect(host.getByRole('alert')).toContainText('impossible “name”')
  expect(started).toEqual([
    expect.stringContaining('packWorker'),
    expect.stringContaining('backupWorker'),
  ])
})

test('the sound switches in a room’s menu are kept', async ({ devices }) => {
  const host = await devices.open()
  await hostRoom(host, 'Ann')
  await button(host, 'Menu').click()
  await host.getByLabel('Music').uncheck()
  await expectStored(host, '"music":false')
})
