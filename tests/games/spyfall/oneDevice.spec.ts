import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { addLocalPlayer, chooseGame, dialog, hostRoom, startGame } from '../../support/room'
import { reloadOnceSaved } from '../../support/stored'
import { expectNoScrolling, expectSeated, seatPhones } from './party'
import {
  button,
  choices,
  expectPhase,
  expectResult,
  guess,
  readCard,
  readScores,
  takeDevice,
  vote,
  type Card,
} from './play'

const NAMES = ['Ada', 'Bruno', 'Chidi']

/** Counts the cards that each load of the page has drawn, however briefly. */
async function countCards(page: Page) {
  await page.addInitScript(() => {
    const drawn = new Set<Element>()
    Object.assign(window, { drawn })
    new MutationObserver(() => {
      for (const card of document.querySelectorAll('[data-testid="card"]')) drawn.add(card)
    }).observe(document, { childList: true, subtree: true })
  })
}

function cardsDrawn(page: Page) {
  return page.evaluate(() => (window as unknown as { drawn: Set<Element> }).drawn.size)
}

async function pickOnDevice(page: Page, action: string, name: string) {
  await button(page, action).click()
  await button(dialog(page, 'On this device'), name).click()
}

test('a whole game on one device, with no network, never shows a card to the wrong player', async ({
  devices,
  server,
}) => {
  const page = await devices.open({ size: 'small', before: countCards })
  await expect(page.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await hostRoom(page, 'Ada')
  await chooseGame(page, 'Spyfall')
  await addLocalPlayer(page, 'Bruno', 'Chidi')
  await startGame(page)

  async function reloadWithCardShown(lastTap: string) {
    await expect(page.getByTestId('card')).toBeVisible()
    await reloadOnceSaved(page, lastTap)
    await button(page, 'Reopen room').click()
    await expect(page.getByRole('timer')).toBeVisible()
    expect(await cardsDrawn(page)).toBe(0)
  }

  const cards: Record<string, Card> = {}
  await test.step('each looks in turn, and a reload or the back button brings the cover back', async () => {
    await expectAccessible(page)
    for (const name of NAMES) {
      await expect(page.getByTestId('pass')).toContainText(`Pass to ${name}`)
      await expect(page.getByTestId('card')).toHaveCount(0)
      await takeDevice(page, name)
      cards[name] = await readCard(page)
      if (name !== 'Chidi') {
        if (name === 'Ada') await reloadWithCardShown('"is":"reveal"')
        else {
          await page.goBack()
          await dialog(page, /this room\?$/).press('Escape')
        }
        await expect(page.getByTestId('card')).toHaveCount(0)
        await takeDevice(page, name)
        expect(await readCard(page)).toEqual(cards[name])
      }
      await button(page, "I'm ready").click()
    }
    await expectPhase([page], 'questions')
    await expect(page.getByTestId('card')).toHaveCount(0)
  })
  const spy = NAMES.find((name) => cards[name]!.spy)!
  const [accused, witness] = NAMES.filter((name) => name !== spy) as [string, string]

  await test.step('the turn is passed in the open, and a second look is behind the cover', async () => {
    await expectAccessible(page)
    await page.getByRole('button', { name: /^Ask as / }).click()
    const asked = (await choices(page).getByRole('button').first().getAttribute('aria-label'))!
    await button(choices(page), asked).click()
    await expect(page.getByTestId('turn')).toContainText(`asking ${asked}`)

    await pickOnDevice(page, 'My card', 'Ada')
    await takeDevice(page, 'Ada')
    expect(await readCard(page)).toEqual(cards.Ada)
    await reloadWithCardShown('"from":"s')
    await button(page, 'Resume').click()
    await expect(page.getByTestId('paused')).toBeHidden()
  })

  await test.step('each votes behind the cover, and the spy takes the device to guess', async () => {
    await pickOnDevice(page, 'Call a vote', 'Bruno')
    for (const name of NAMES) {
      await takeDevice(page, name)
      await vote(page, name === accused ? witness : accused)
    }
    await expect(page.getByTestId('phase')).toContainText('The spy is guessing')
    await pickOnDevice(page, 'I am the spy', spy)
    await takeDevice(page, spy)
    await guess(page, cards[witness]!.location!)
    await expectResult([page], 'The spy wins')
    expect(await readScores(page)).toEqual({ [spy]: 3, [accused]: 0, [witness]: 0 })
  })
})

/** Tabs to a control and presses it, as someone with no pointer does. */
async function press(page: Page, control: Locator) {
  await expect(control).toBeEnabled()
  await expect(control).toBeVisible()
  const focused = () => control.evaluate((element) => element === document.activeElement)
  for (let tabs = 0; tabs < 150 && !(await focused()); tabs++) await page.keyboard.press('Tab')
  await expect(control).toBeFocused()
  await page.keyboard.press('Enter')
}

test('a host who shares a tablet, and a phone, play a round by keyboard alone', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const code = await hostRoom(table, 'Ada')
  await addLocalPlayer(table, 'Bruno')
  const phone = (await seatPhones(devices, code, ['Chidi']))[0]!.page
  await expectSeated(table, 3)
  await press(table, button(table, 'Start'))
  await press(table, button(table, 'Skip'))

  const key = (page: Page, name: string) => press(page, button(page, name))
  async function hold(name: string) {
    if (name === 'Chidi') return phone
    await key(table, `I am ${name}`)
    return table
  }
  async function pick(action: string, name: string) {
    await key(table, action)
    await press(table, button(dialog(table, 'On this device'), name))
  }

  const cards: Record<string, Card> = {}
  for (const name of NAMES) {
    const page = await hold(name)
    await key(page, 'Show card')
    await expect(page.getByTestId('card')).toBeVisible()
    cards[name] = await readCard(page)
    await key(page, "I'm ready")
  }
  await expectPhase([table, phone], 'questions')
  await expectNoScrolling(table)

  // Wherever the turn starts, it goes to the phone and then to a seat on the table.
  if (!(await choices(phone).isVisible())) {
    await press(table, table.getByRole('button', { name: /^Ask as / }))
    await press(table, button(choices(table), 'Chidi'))
  }
  await press(phone, button(choices(phone), 'Ada'))
  await expect(button(table, 'Ask as Ada')).toBeVisible()

  const spy = NAMES.find((name) => cards[name]!.spy)!
  const accused = NAMES.find((name) => name !== spy)!
  await key(phone, 'Call a vote')
  for (const name of NAMES) {
    const page = await hold(name)
    const suspects = page.getByRole('group', { name: 'Who is the spy?' })
    if (name !== accused) await press(page, button(suspects, accused))
    await key(page, name === accused ? 'Abstain' : 'Cast vote')
  }

  await expectPhase([table, phone], 'guess')
  await expect(button(table, 'I am the spy')).toBeVisible()
  if (spy !== 'Chidi') await pick('I am the spy', spy)
  const page = await hold(spy)
  const location = cards[accused]!.location!
  await press(page, page.getByLabel('Filter'))
  await page.keyboard.type(location)
  await key(page, location)
  await key(page, `Confirm: ${location}`)
  await expectResult([table, phone], 'The spy wins')
  await key(table, 'Play another round')
  await expectPhase([table, phone], 'reveal')
})
