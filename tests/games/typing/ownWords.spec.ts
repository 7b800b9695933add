import type { Page } from '@playwright/test'
import { download } from '../../app/finale/result'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  button,
  chooseGame,
  closeSheet,
  joinRoom,
  openTable,
  startGame,
  showMore,
} from '../../support/room'
import { copiedBy } from '../../support/share'
import { shot } from '../../support/shots'
import { expectStored } from '../../support/stored'
import { expectNoSideScroll } from '../spyfall/packs/browser'
import {
  chooseMode,
  field,
  openSolo,
  pasteList,
  readWords,
  result,
  sayReady,
  startSolo,
  typeToResult,
  typeWords,
  words,
} from './play'

const LIST = ['don’t', 'London', 'żółw', 'R2-D2', 'Donaudampfschifffahrtsgesellschaft']
const routeOf = (link: string) => link.slice(link.indexOf('#'))

async function typeAll(page: Page) {
  while (await words(page).count()) await typeWords(page, 1)
  await expect(result(page)).toBeVisible()
}

test('a list is typed in, played, practised, and passed on by a link', async ({ devices }) => {
  const page = await devices.open({ size: 'small' })
  await shot(page, 'home')
  await page.getByRole('link', { name: 'Word lists' }).click()
  await button(page, 'New list').click()
  await page.getByLabel('List name').fill('Week 3')
  await page.getByLabel('The words').fill(LIST.join(', '))
  await expect(page.getByRole('heading', { name: '5 words' })).toBeVisible()
  await button(page, 'Undo').click()
  await expect(page.getByLabel('The words')).toHaveValue('')
  await button(page, 'Redo').click()
  await expectStored(page, 'żółw')
  await expectAccessible(page)
  await shot(page, 'list-editor')
  await button(page, 'Export').click()
  const link = await copiedBy(button(page, 'Share as a link'))

  await test.step('a run shows each word once, and takes its marks', async () => {
    await page.goto('./#/')
    await openSolo(page)
    await page.getByLabel('Word list').selectOption('Week 3 (5 words)')
    await expectAccessible(page)
    await shot(page, 'solo-menu')
    const shown = await startSolo(page, 'Speed Run', '10 words')
    expect(shown.sort()).toEqual(LIST.map((word) => word.replace('’', "'")).sort())
    await page.keyboard.type('lo')
    await expectNoSideScroll(page)
    await shot(page, 'list-run')
    await page.keyboard.type('m')
    await page.keyboard.press('Backspace')
    await page.keyboard.type("ndon don't ")
    await expect(page.getByText('2/10')).toBeVisible()
    await typeAll(page)
    await expect(page.getByTestId('mistyped').getByRole('listitem')).toHaveText(['London'])
    await expectAccessible(page)
    await button(page, 'Practise these').scrollIntoViewIfNeeded()
    await shot(page, 'list-result')
  })

  await test.step('practice has just those words, and sets no record', async () => {
    const named = await page.getByTestId('weak-words').getByRole('listitem').allTextContents()
    await button(page, 'Practise these').click()
    expect(await readWords(page)).toEqual(named)
    await typeToResult(page)
    await expect(result(page)).toContainText('Practice sets no record.')
  })

  await test.step('the menu starts the player’s own choice again, with a ghost', async () => {
    await button(page, 'Another mode').click()
    await showMore(page)
    await page.getByRole('switch', { name: 'Race a ghost' }).check()
    await button(page, 'Start').click()
    expect(await readWords(page)).toHaveLength(5)
    await expect(page.getByTestId('ghost')).toContainText('It leads')
    await shot(page, 'ghost')
    await typeAll(page)
    await page.goto('./#/records')
    await expect(page.getByRole('heading', { name: 'Speed Run · 10 words · Week 3' })).toBeVisible()
    await expect(page.getByTestId('missed-keys')).toContainText('Missed most often: n (1 time).')
    await expect(page.getByTestId('by-day')).toContainText('3 runs')
    await expectAccessible(page)
    await page.setViewportSize({ width: 1024, height: 768 })
    await shot(page, 'records-typing')
  })

  const friend = await devices.open({ path: routeOf(link) })
  await expect(friend.getByRole('dialog').getByRole('listitem')).toHaveText(LIST)
  await shot(friend, 'list-import')
  await button(friend, 'Save list').click()
  await expect(friend.getByLabel('The words')).toHaveValue(LIST.join('\n'))
})

test('today’s run is the same on two devices, and a result’s link gives its words and its time', async ({
  devices,
}) => {
  const [page, other] = [await devices.open(), await devices.open()]
  const todays: string[][] = []
  for (const device of [page, other]) {
    await device.clock.setFixedTime(new Date(2027, 4, 6, 12))
    await openSolo(device)
    await button(device, 'Today’s run').click()
    todays.push(await readWords(device))
    await typeToResult(device)
  }
  expect([todays[0].length, todays[1]]).toEqual([25, todays[0]])
  await expect(page.getByTestId('streak')).toContainText('a streak of 1 day')

  await button(page, 'Another mode').click()
  await shot(page, 'solo-menu-phone')
  const shown = await startSolo(page, 'Speed Run', '10 words')
  await typeToResult(page)
  const time = await result(page).locator('.score').innerText()
  const link = await copiedBy(button(page, 'Share this run'))
  const friend = await devices.open({ path: routeOf(link) })
  await expect(friend.getByTestId('shared-run')).toContainText(`To beat: ${time}`)
  await shot(friend, 'shared-run')
  await button(friend, 'Take it on').click()
  expect(await readWords(friend)).toEqual(shown)
  await typeToResult(friend)
  await expect(result(friend)).toContainText(`their ${time}`)
})

test('a teacher runs a spelling test from memory, saves the attempts, and hands out the list', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await openTable(table)
  const [ann, bo] = [await devices.open(), await devices.open()]
  await joinRoom(ann, code, 'Ann')
  await joinRoom(bo, code, '=Bo')
  await chooseGame(table, 'Typing')
  await pasteList(table, 'Week 3', '1. island\n2. friend\n3. because\n4. don’t\n5. Wednesday')
  await chooseMode(table, 'Classic')
  await showMore(table)
  await table.getByRole('switch', { name: 'From memory' }).check()
  await expect(ann.getByTestId('setup')).toContainText('From memory · 20 words · Week 3')
  await shot(table, 'memory-lobby')
  await startGame(table)

  /** Reads each word as it shows, and types what `spell` makes of it once it is covered. */
  async function sit(page: Page, spell: (word: string, index: number) => string) {
    const seen = await page.evaluateHandle(() => {
      const all: string[] = []
      let last: string | undefined
      new MutationObserver(() => {
        const word = document.querySelector('[data-testid="word"]')?.textContent ?? undefined
        if (word && word !== last) all.push(word)
        last = word
      }).observe(document.body, { childList: true, subtree: true, characterData: true })
      return all
    })
    await sayReady(page)
    for (let index = 0; index < 3; index++) {
      await expect.poll(() => seen.evaluate((all) => all.length)).toBe(index + 1)
      if (index === 0) await shot(page, 'memory-shown')
      await expect(page.getByTestId('covered')).toBeVisible()
      await page.keyboard.type(spell(await seen.evaluate((all) => all.at(-1)!), index))
      await expect(field(page)).toHaveAttribute('aria-invalid', 'false')
      if (index === 1) await shot(page, 'memory-covered')
      await page.keyboard.press('Enter')
    }
    return (await seen.jsonValue()).slice(0, 3)
  }
  const [asked] = await Promise.all([
    sit(ann, (word) => word),
    sit(bo, (word, index) => (index === 1 ? '=oops' : word)),
  ])
  await expect(table.getByTestId('lane')).toContainText(['3 of 20', '3 of 20'])
  await button(table, 'Finish now').click()
  await button(table.getByRole('dialog'), 'Finish race').click()
  await expect(table.getByTestId('lane')).toContainText([/Ann.*3 of 20 right/, /Bo.*2 of 20 right/])
  await expect(bo.getByTestId('wrong')).toContainText(`${asked[1]}, not =oops`)
  await expect(button(bo, 'Save attempts as CSV')).toBeHidden()
  await shot(bo, 'memory-result')
  await shot(table, 'memory-table')
  const rows = (await download(table, 'Save attempts as CSV')).toString().trim().split('\r\n')
  expect(rows.map((row) => row.split(',').slice(0, 6))).toEqual([
    ['Name', 'Right', ...asked, expect.any(String)],
    ['Ann', '3', ...asked, ''],
    ["'=Bo", '2', asked[0], "'=oops", asked[2], ''],
  ])

  await button(table, 'Back to lobby').click()
  await button(table, 'Menu').click()
  await shot(table, 'menu')
  await button(table, 'Share a pack or a list').click()
  await button(table, 'Offer Week 3').click()
  await closeSheet(table)
  await button(ann, 'Keep it').click()
  await expectStored(ann, '"entries":["island","friend","because","don’t","Wednesday"]')
})
