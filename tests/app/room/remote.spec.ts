import type { Page } from '@playwright/test'
import { expectPlaying, fitSensor, getReady, setUpJoust } from '../../games/joust/play'
import { previewFile, savePreview } from '../../games/spyfall/packs/browser'
import { expectStored, reloadOnceSaved } from '../../support/stored'
import { allReady, configure, readCards } from '../../games/spyfall/play'
import { beginRace, chooseMode, pasteList } from '../../games/typing/play'
import { expectAccessible } from '../../support/access'
import { expect, test, type Devices } from '../../support/fixtures'
import {
  button,
  chooseGame,
  closeSheet,
  dialog,
  endGame,
  expectInRoom,
  hostRoom,
  joinRoom,
  openPeople,
  openTable,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'

async function seat(devices: Devices, code: string, ...names: string[]) {
  const phones = []
  for (const name of names) {
    const page = await devices.open({ before: fitSensor })
    await joinRoom(page, code, name)
    phones.push({ page, name })
  }
  return phones
}

async function reload(page: Page) {
  await page.reload()
  await expectInRoom(page)
}

async function importPack(page: Page, name: string, text: string) {
  await button(page, 'Import').click()
  await previewFile(page, `${name}.txt`, text)
  await savePreview(page)
  await expectStored(page, name)
}

test('a guest runs each game from their phone, before and after a reload', async ({ devices }) => {
  test.slow()
  const table = await devices.open({ size: 'tablet' })
  const phones = await seat(devices, await openTable(table), 'Ada', 'Ben', 'Cy')
  const pages = phones.map(({ page }) => page)
  const [ada, ben] = pages

  await expect(button(ada, 'Start')).toBeHidden()
  await shot(table, 'remote-offered')
  await button(table, 'Give the remote to Ada').click()
  for (const page of [table, ben]) {
    await expect(page.getByTestId('seat').filter({ hasText: 'Ada' })).toContainText('the remote')
  }
  await expect(table.getByTestId('hosting')).toBeVisible()
  await expect(ada.getByTestId('hosting')).toBeHidden()
  await expect(button(table, 'Start')).toBeVisible()
  await expectAccessible(table)
  await expectAccessible(ada)
  await shot(table, 'remote-given')
  await shot(ada, 'remote-lobby')
  await shot(ben, 'remote-other-guest')

  const games = {
    Spyfall: {
      async setUp(minutes: number) {
        await chooseGame(ada, 'Spyfall')
        await configure(ada, { minutes })
        await expect(ben.getByTestId('setup')).toContainText(`${minutes} minutes`)
        await expect(table.getByLabel('Minutes', { exact: true })).toHaveValue(`${minutes}`)
      },
      begin: () => allReady(phones, [table]),
    },
    Joust: {
      async setUp(rounds: number) {
        await setUpJoust(ada, { rounds })
        await expect(ben.getByTestId('setup')).toContainText(`${rounds} rounds`)
      },
      begin: () => getReady(...pages).then(() => expectPlaying(ada)),
    },
    Typing: {
      async setUp(turn: number) {
        const mode = turn % 2 ? 'Classic' : 'Sentence'
        await chooseGame(ada, 'Typing')
        await chooseMode(ada, mode)
        await expect(ben.getByTestId('setup')).toContainText(mode)
      },
      begin: () => beginRace(pages),
    },
  }

  for (const reloads of [false, true]) {
    for (const [title, { setUp, begin }] of Object.entries(games)) {
      await test.step(`${title}${reloads ? ', with reloads' : ''}`, async () => {
        if (reloads) await reload(ada)
        await setUp(reloads ? 4 : 3)
        await startGame(ada)
        await begin()
        await button(ada, 'Pause').click()
        await expect(ben.getByTestId('paused')).toContainText('Waiting for Ada')
        await expect(button(ben, 'Resume')).toBeHidden()
        await shot(ada, `remote-paused-${title}`)
        if (reloads) await reload(ada)
        await button(ada, 'Resume').click()
        await expect(table.getByTestId('paused')).toBeHidden()
        await endGame(ada)
        await expect(table.getByTestId('lobby')).toBeVisible()
      })
    }
  }

  await test.step('the remote outlasts the host’s reload, and is taken back in a match', async () => {
    await reloadOnceSaved(table, '"match":null')
    await button(table, 'Reopen room').click()
    await expect(table.getByText('Dropped')).toHaveCount(0)
    await expect(table.getByTestId('seat')).toHaveCount(3)
    await startGame(ada)
    const people = await openPeople(table)
    await shot(table, 'remote-people')
    await people.getByRole('button', { name: 'Give the remote to Ben' }).click()
    await expect(button(ada, 'Pause')).toBeHidden()
    await expect(button(ben, 'Pause')).toBeVisible()
    await people.getByRole('button', { name: 'Take the remote from Ben' }).click()
    await expect(button(ben, 'Pause')).toBeHidden()
  })
})

test('the remote plays the host’s pack and brings its own, but cannot remove the host', async ({
  devices,
}) => {
  const host = await devices.open()
  const code = await hostRoom(host, 'Hana')
  await importPack(host, 'Coast', 'Pier: Angler, Diver\nDune: Walker, Nomad\nCove: Seal, Otter')
  const tick = (page: Page, name: string) => page.getByRole('checkbox', { name })
  await tick(host, 'Coast').uncheck()
  const phones = [{ page: host, name: 'Hana' }, ...(await seat(devices, code, 'Ada', 'Ben'))]
  const [, ada, ben] = phones.map(({ page }) => page)
  await openPeople(host)
  await button(host, 'Give the remote to Ada').click()
  await shot(host, 'remote-people-phone')
  await closeSheet(host)

  await openPeople(ada)
  await expect(button(ada, 'Remove Ben')).toBeVisible()
  await expect(button(ada, 'Remove Hana')).toBeHidden()
  await expect(button(ada, 'Give the remote to Ben')).toBeHidden()
  await closeSheet(ada)

  await tick(ada, 'Coast').check()
  await tick(ada, 'Expanded').uncheck()
  await expect(ben.getByTestId('setup')).toContainText('3 from Coast (3)')
  await shot(ada, 'remote-packs')
  await startGame(ada)
  expect((await readCards(phones)).location).toMatch(/^(Pier|Dune|Cove)$/)
  await endGame(ada)

  await tick(ada, 'Coast').uncheck()
  await importPack(ada, 'Farm', 'Barn: Cow, Cat\nField: Crow, Ox\nPond: Duck, Frog\nSty: Pig, Rat')
  await expect(ben.getByTestId('setup')).toContainText('4 from Farm (4)')
  await expect(tick(host, 'Farm')).toBeChecked()

  await reloadOnceSaved(host, 'Barn')
  await button(host, 'Reopen room').click()
  await expect(tick(host, 'Farm')).toBeChecked()
  await expect(host.getByText('Dropped')).toHaveCount(0)
  await startGame(host)
  expect((await readCards(phones)).location).toMatch(/^(Barn|Field|Pond|Sty)$/)
})

test('the remote plays the host’s word list, and lines up its pack and its list', async ({
  devices,
}) => {
  const words = ['island', 'friend', 'because', 'Wednesday', 'rhythm']
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  await importPack(table, 'Coast', 'Pier: Angler, Diver\nDune: Walker, Nomad\nCove: Seal, Otter')
  await table.getByRole('checkbox', { name: 'Coast' }).uncheck()
  await chooseGame(table, 'Typing')
  await pasteList(table, 'Week 3', words.join('\n'))
  await table.getByLabel('Word list').selectOption({ label: 'Everyday English' })
  const [{ page: ada }] = await seat(devices, code, 'Ada')
  await button(table, 'Give the remote to Ada').click()

  await ada.getByLabel('Word list').selectOption({ label: 'Week 3' })
  await chooseMode(ada, 'Speed Run')
  await startGame(ada)
  expect((await beginRace([ada])).toSorted()).toEqual(words.toSorted())
  await endGame(ada)
  await ada.getByLabel('Word list').selectOption({ label: 'Everyday English' })

  await button(ada, 'Plan the evening').click()
  await button(ada, 'Add Spyfall').click()
  await button(ada, 'Set up match 1, Spyfall').click()
  await dialog(ada, 'Spyfall').getByRole('checkbox', { name: 'Coast' }).check()
  await button(dialog(ada, 'Spyfall'), 'Done').click()
  await button(ada, 'Add Typing').click()
  await button(ada, 'Set up match 2, Typing').click()
  await dialog(ada, 'Typing').getByLabel('Word list').selectOption({ label: 'Week 3' })
  await shot(ada, 'remote-programme-list')
  await button(dialog(ada, 'Typing'), 'Done').click()
  await expect(ada.getByTestId('programme').getByRole('listitem')).toHaveText([/Coast/, /Week 3/])
})
