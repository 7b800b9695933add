import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import {
  doubtfulSeat,
  giveUpSeat,
  savedSeats,
  SEAT_LIFE_MS,
  seatFor,
  tabSeat,
} from '../../src/session/seats'
import { deleteEverything } from '../../src/storage/backup'
import { scan } from './guest'

const closeTab = () => sessionStorage.clear()
const savedNames = async () => (await savedSeats()).map(({ seat }) => seat.shownName)

afterEach(async () => {
  vi.restoreAllMocks()
  closeTab()
  await deleteEverything()
})

async function sitDown() {
  const guest = await scan()
  const { state } = guest.session
  if (state.value.is !== 'in') throw new Error(`The session is ${state.value.is}`)
  return { ...guest, token: tabSeat()!.token, handle: state.value.handle }
}

test('a token has 128 bits, and each room gets another', async () => {
  const { token, request } = await sitDown()
  expect(token).toMatch(/^[0-9a-f]{32}$/)
  expect((await seatFor({ ...request, code: 'ZZZ999' })).token).not.toBe(token)
})

test('a seat is used again only under its own name, and another name in its tab is asked about', async () => {
  const { token, request, handle, settle } = await sitDown()
  expect((await seatFor({ ...request, name: 'Bo' })).token).not.toBe(token)
  for (const code of [request.code, null]) {
    expect(await doubtfulSeat({ ...request, code, name: 'Bo' })).toMatchObject({ token })
    expect(await doubtfulSeat({ ...request, code })).toBeNull()
  }
  handle.command({ type: 'rename', name: 'Annie' })
  await settle()
  closeTab()
  for (const name of ['ana', 'Annie'])
    expect((await seatFor({ ...request, name })).token).toBe(token)
  expect((await seatFor({ ...request, name: 'Bo' })).token).not.toBe(token)
})

test('the stored seat follows a room whose code is drawn again', async () => {
  const { command, room, request, settle } = await sitDown()
  command({ type: 'recode' })
  await settle()
  expect(tabSeat()?.code).toBe(room().code)
  expect(room().code).not.toBe(request.code)
})

test.each(['left', 'closed', 'seat-given'])('after %s no seat is offered', async (reason) => {
  const { wire, settle, session } = await sitDown()
  wire.sendFromHost(JSON.stringify({ t: 'bye', reason }))
  await settle()
  expect(session.state.value).toEqual({ is: 'ended', reason })
  expect([tabSeat(), await savedNames()]).toEqual([null, []])
})

test('leaving while cut off gives up the seat too, with no farewell screen', async () => {
  const { session, wire } = await sitDown()
  wire.stall()
  await session.leave()
  expect([session.state.value.is, tabSeat(), await savedNames()]).toEqual(['idle', null, []])
})

test('a replaced tab does not fight back, and leaves the newer tab its seat', async () => {
  const { world, token, settle, session } = await sitDown()
  world.join('Ana', { token })
  await settle()
  session.reset()
  expect([session.search.value, tabSeat(), await savedNames()]).toEqual([null, null, ['Ana']])
})

test('a removed player is offered no way back, and every later try bears the old token', async () => {
  const { token, command, request, settle } = await sitDown()
  command({ type: 'remove', id: 's1' })
  await settle()
  expect(await savedNames()).toEqual([])
  const again = await seatFor(request)
  expect(again).toMatchObject({ token, heldAt: null })
  giveUpSeat(again, 'removed')
  closeTab()
  expect(await seatFor({ ...request, name: 'Someone else' })).toMatchObject({ token })
})

test('a player who left bears the old token again under the same name alone', async () => {
  const { token, request, wire, settle } = await sitDown()
  wire.sendFromHost(JSON.stringify({ t: 'bye', reason: 'left' }))
  await settle()
  expect((await seatFor(request)).token).toBe(token)
  expect((await seatFor({ ...request, name: 'Bo' })).token).not.toBe(token)
})

test('a refusal ends the trying, and says why', async () => {
  const { session } = await scan(({ command }) => command({ type: 'lock', locked: true }))
  expect(session.state.value).toMatchObject({ is: 'joining', trying: false, problem: 'locked' })
})

test('yesterday’s seat and a damaged one are not offered', async () => {
  await sitDown()
  sessionStorage.setItem('parlour-seat', '{"version":1,"token":7}')
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + SEAT_LIFE_MS)
  expect([tabSeat(), await savedNames()]).toEqual([null, []])
})
