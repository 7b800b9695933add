import { expect, test, type Page } from '@playwright/test'
import { allReady, readCard, readCards, type Card } from '../games/spyfall/play'
import {
  closeHostPairing,
  connectionBanner,
  openHostPairing,
  pairByCamera,
  pairByPaste,
  pairingCode,
} from '../support/pairing'
import { button, chooseGame, hostRoom, joinRoom, openTable, startGame } from '../support/room'
import type { Device, DeviceOptions } from './rig/device'
import type { Network } from './rig/fixtures'
import { expectSpares, recordChanges } from './rig/probes'

export const NAMES = ['Ada', 'Ben', 'Cy']

export interface Guest {
  name: string
  device: Device
  page: Page
}

export interface Party {
  table: Device
  guests: Guest[]
}

type Options = DeviceOptions & { defaultRoute?: boolean }

/** A table and three phones, each of which has loaded the app once. */
export async function gather(
  network: Network,
  all: Options = {},
  own: Record<string, Options> = {},
): Promise<Party> {
  const [table, ...phones] = await Promise.all([
    network.add({ ...all, size: 'tablet' }),
    ...NAMES.map((name) => network.add({ ...all, ...own[name] })),
  ])
  const guests = phones.map((device, index) => ({ name: NAMES[index], device, page: device.page }))
  return { table, guests }
}

export const screensOf = ({ table, guests }: Party) => [table, ...guests].map(({ page }) => page)

export async function seatByCode({ table, guests }: Party): Promise<string> {
  const code = await openTable(table.page)
  await Promise.all(guests.map(({ page, name }) => joinRoom(page, code, name)))
  await expect(table.page.getByTestId('seat')).toHaveCount(guests.length)
  return code
}

/** Holds each phone face to face with the table in turn. Nobody touches the table meanwhile. */
export async function scanEach({ table, guests }: Party, { returning = false } = {}) {
  await openHostPairing(table.page)
  for (const { name, device, page } of guests) {
    await pairByCamera(table.page, page, returning ? undefined : name, (screen, viewer) =>
      (viewer === page ? device : table).camera.pointAt(pairingCode(screen)),
    )
    table.camera.lookAway()
    device.camera.lookAway()
  }
  await closeHostPairing(table.page)
}

export async function seatByCamera(party: Party) {
  await openTable(party.table.page)
  await scanEach(party)
  await expect(party.table.page.getByTestId('seat')).toHaveCount(party.guests.length)
}

/** Quicker than the cameras, for a test that is about something else. */
export async function seatByPaste({ table, guests }: Party, hostName?: string) {
  await (hostName ? hostRoom(table.page, hostName) : openTable(table.page))
  await openHostPairing(table.page)
  for (const { page, name } of guests) await pairByPaste(table.page, page, name)
  await closeHostPairing(table.page)
}

/** With three guests at most, each is a stand-in. */
export async function allSpares(guests: Page[]) {
  for (const page of guests) await expectSpares(page, guests.length)
}

export async function dealSpyfall({ table }: Party) {
  await chooseGame(table.page, 'Spyfall')
  await startGame(table.page)
}

/** From a fresh deal to the questions, with every spare agreed. */
export async function beginRound({ table, guests }: Party) {
  const round = await readCards(guests)
  await allReady(guests, [table.page])
  await allSpares(guests.map(({ page }) => page))
  return round
}

export async function expectSameCards(dealt: (Guest & { card: Card })[]) {
  for (const { page, card } of dealt) expect(await readCard(page)).toEqual(card)
}

export const pausedSign = (page: Page) => page.getByTestId('paused')

export async function pause(table: Device, screens: Page[]) {
  await button(table.page, 'Pause').click()
  for (const page of screens) await expect(pausedSign(page)).toBeVisible()
}

export async function resume(party: Party) {
  await button(party.table.page, 'Resume').click()
  for (const page of screensOf(party)) await expect(pausedSign(page)).toBeHidden()
}

export async function secondsLeft(page: Page): Promise<number> {
  const [minutes, seconds] = (await page.getByTestId('clock').textContent())!.split(':')
  return Number(minutes) * 60 + Number(seconds)
}

/**
 * Times a guest's return to a room that was paused while it was away: the sign of that pause can
 * only have come over a new link. Call it before the guest loses its link, and call what it gives
 * with the moment from which the guest could have come back.
 */
export async function timeReturn({ page, name }: Guest, skewMs = 0) {
  const changes = await recordChanges(page, 'paused')
  return async (fromMs: number): Promise<number> => {
    await expect(pausedSign(page), `${name} is back`).toBeVisible()
    await expect(connectionBanner(page)).toBeHidden()
    const tookMs = (await changes())[0].atMs - skewMs - fromMs
    expect(tookMs, `${name} was away until then`).toBeGreaterThan(0)
    console.log(`    ${name} was back after ${tookMs} ms`)
    return tookMs
  }
}

/** Waits out a fault whose length is the point of the test. */
export function endure(ms: number) {
  return test.step(`${ms / 1000} s pass`, () => new Promise((resolve) => setTimeout(resolve, ms)))
}
