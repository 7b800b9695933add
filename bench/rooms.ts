import { expect, type Page } from '@playwright/test'
import { allReady, configure, readCards, type Phone } from '../tests/games/spyfall/play'
import { hostRoom, joinRoom, startGame } from '../tests/support/room'

export const SEATS = 8

export const nameOf = (seat: number): string => `Player ${seat}`

/** Waits until the app has been stored, so that no download runs beside what is measured. */
export async function expectInstalled(page: Page): Promise<void> {
  await expect(page.getByTestId('offline-ready')).toBeAttached({ timeout: 60_000 })
}

/** A lobby of these many phones, with seat 0 hosting. */
export async function openLobby(
  open: (seat: number) => Promise<Page>,
  seats: number = SEATS,
): Promise<Phone[]> {
  const phones: Phone[] = []
  let code = ''
  for (let seat = 0; seat < seats; seat++) {
    const page = await open(seat)
    await expectInstalled(page)
    if (seat === 0) code = await hostRoom(page, nameOf(seat))
    else await joinRoom(page, code, nameOf(seat))
    phones.push({ page, name: nameOf(seat) })
  }
  return phones
}

/** From the lobby to the questions of the longest round. */
export async function startSpyfall(phones: Phone[]): Promise<void> {
  await configure(phones[0]!.page, { minutes: 15 })
  await startGame(phones[0]!.page)
  await readCards(phones)
  await allReady(phones)
}
