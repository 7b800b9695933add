import { expect, type Page } from '@playwright/test'
import { connectionBanner } from './pairing'
import { button, dialog } from './room'

export const hosting = (page: Page) => page.getByTestId('hosting')
export const carryOnButton = (page: Page) => button(page, 'Carry on from this phone')

export async function askToMove(host: Page, name: string) {
  await button(host, 'Menu').click()
  await button(host, 'Move the room').click()
  await button(dialog(host, 'Move the room to…'), name).click()
}

/** The room runs on this page, and the others are its guests. */
export async function expectHost(host: Page, guests: Page[]) {
  await expect(hosting(host)).toBeVisible()
  for (const guest of guests) {
    await expect(hosting(guest)).toBeHidden()
    await expect(button(guest, 'Menu')).toBeVisible()
    await expect(connectionBanner(guest)).toBeHidden()
  }
}

export async function moveRoom(
  host: Page,
  heir: { page: Page; name: string },
  others: Page[] = [],
) {
  await askToMove(host, heir.name)
  await button(heir.page, 'Accept').click()
  for (const page of [host, ...others]) {
    await expect(page.getByText(`The room now runs on ${heir.name}’s device`)).toBeVisible()
  }
  await expectHost(heir.page, [host, ...others])
}

/** In a lobby: the seat that says "You". */
export const ownSeat = (page: Page) => page.getByTestId('seat').filter({ hasText: 'You' })
