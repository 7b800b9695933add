import { expect, type Locator, type Page } from '@playwright/test'

export function button(page: Page | Locator, name: string) {
  return page.getByRole('button', { name, exact: true })
}

/** The open sheet or question with this title. */
export function dialog(page: Page, title: string | RegExp) {
  return page.getByRole('dialog', { name: title })
}

async function readCode(host: Page): Promise<string> {
  await expect(host.locator('[data-reach="online"], [data-reach="offline"]')).toBeVisible()
  await expect(host.getByTestId('setup')).toBeAttached()
  return (await host.getByTestId('room-code').innerText()).trim()
}

/** From the home screen to a table's lobby. Gives the room's code. */
export async function openTable(page: Page): Promise<string> {
  await page.getByRole('link', { name: 'Host a room' }).click()
  await button(page, 'Use as table screen').click()
  return readCode(page)
}

/** From the home screen to a playing host's lobby. Gives the room's code. */
export async function hostRoom(page: Page, name: string): Promise<string> {
  await page.getByRole('link', { name: 'Host a room' }).click()
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Open room').click()
  return readCode(page)
}

/** From the home screen to a join form that needs only its last tap. */
export async function fillJoinForm(page: Page, code: string, name: string): Promise<void> {
  await page.getByRole('link', { name: 'Join a room' }).click()
  await page.getByLabel('Your name').fill(name)
  await page.getByLabel('Room code').fill(code)
}

export async function expectInRoom(page: Page): Promise<void> {
  await expect(button(page, 'Menu')).toBeVisible()
}

/** From the home screen into the room, be it in its lobby or in a game. */
export async function joinRoom(page: Page, code: string, name: string): Promise<void> {
  await fillJoinForm(page, code, name)
  await button(page, 'Join').click()
  await expectInRoom(page)
}

/** Returns once the room has taken the choice, and the game's settings are shown. */
export async function chooseGame(host: Page, title: string): Promise<void> {
  await button(host, title).click()
  const setup = host.locator(`[data-testid="setup"][data-game="${title.toLowerCase()}"]`)
  await expect(setup).toBeAttached()
}

/**
 * Scrolls apart from the click. In one step, the click can land where the last one did before the
 * page has seen the scroll, and be dropped as the second of a double tap.
 */
export async function tick(choice: Locator): Promise<void> {
  await choice.scrollIntoViewIfNeeded()
  await choice.check()
}

/** Opens the rest of a game's setup, if it is closed. */
export async function showMore(page: Page | Locator): Promise<void> {
  const more = button(page, 'More')
  await more.scrollIntoViewIfNeeded()
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click()
}

export async function startGame(host: Page): Promise<void> {
  await button(host, 'Start').click()
  await dealEveryoneIn(host)
}

/**
 * From a tap on Start to the match. On a busy machine a phone can be silent long enough to count as
 * dropped, and the host is asked. A game's first match in a room has its lesson, which is skipped.
 */
export async function dealEveryoneIn(host: Page): Promise<void> {
  const dealIn = button(host, 'Deal them in')
  const [skip, playing] = [button(host, 'Skip'), button(host, 'Pause')]
  await expect(dealIn.or(skip).or(playing)).toBeVisible()
  if (await dealIn.isVisible()) await dealIn.click()
  await expect(skip.or(playing)).toBeVisible()
  if (await skip.isVisible()) await skip.click()
  await expect(playing).toBeVisible()
  await expect(host.getByTestId('lobby')).toBeHidden()
}

/** Another tab of the same browser. */
export async function openTab(beside: Page, route = '/'): Promise<Page> {
  const tab = await beside.context().newPage()
  await tab.goto(`/#${route}`)
  return tab
}

export async function openPeople(page: Page) {
  await button(page, 'People').click()
  return dialog(page, 'People')
}

export async function closeSheet(page: Page): Promise<void> {
  await page.locator('dialog[open]').getByRole('button', { name: 'Close', exact: true }).click()
  await expect(page.locator('dialog[open]')).toHaveCount(0)
}

/** Seats people on the host's own device. */
export async function addLocalPlayer(host: Page, ...names: string[]): Promise<void> {
  const people = await openPeople(host)
  for (const name of names) {
    await people.getByLabel('Their name').fill(name)
    await button(host, 'Add player').click()
    await expect(button(host, `Remove ${name}`)).toBeAttached()
  }
  await closeSheet(host)
}

export async function addBot(host: Page): Promise<void> {
  const bots = host.getByTestId('seat').filter({ hasText: 'Bot' })
  const before = await bots.count()
  await button(host, 'Add a bot').click()
  await expect(bots).toHaveCount(before + 1)
}

/** Ends the game from the host's menu, which asks first unless the game is over. */
export async function endGame(host: Page): Promise<void> {
  await button(host, 'Menu').click()
  await dialog(host, /^Room /)
    .getByRole('button', { name: 'End game' })
    .click()
  const question = dialog(host, 'End this game?')
  await expect(question.or(host.getByTestId('lobby'))).toBeVisible()
  if (await question.isVisible()) await question.getByRole('button', { name: 'End game' }).click()
  await expect(host.getByTestId('lobby')).toBeVisible()
}

/** Leaves as a guest, or closes the room as its host. */
export async function leaveRoom(page: Page): Promise<void> {
  const leave = { name: /^(Leave|Close) room$/ }
  await button(page, 'Menu').click()
  await dialog(page, /^Room /)
    .getByRole('button', leave)
    .click()
  await dialog(page, /this room\?$/)
    .getByRole('button', leave)
    .click()
  await expect(page.getByRole('link', { name: 'Host a room' })).toBeVisible()
}
