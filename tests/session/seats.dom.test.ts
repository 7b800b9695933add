import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import { forgetSeat, savedSeats, SEAT_LIFE_MS, seatFor, tabSeat } from '../../src/session/seats'
import { scan } from './guest'

const closeTab = () => sessionStorage.clear()
const savedNames = async () => (await savedSeats()).map(({ seat }) => seat.shownName)

afterEach(async () => {
  vi.restoreAllMocks()
  closeTab()
  for (const { seat } of await savedSeats()) await forgetSeat(seat)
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

test('a tab keeps its seat under any name, and a new tab only under the seat’s name', async () => {
  const { token, request, handle, settle } = await sitDown()
  expect((await seatFor({ ...request, name: 'Bo' })).token).toBe(token)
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

test.each(['left', 'closed', 'seat-given'])('after %s there is no way back', async (reason) => {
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

test('a removed player is offered no way back, and the next try bears the void token', async () => {
  const { token, command, request, settle } = await sitDown()
  command({ type: 'remove', id: 's1' })
  await settle()
  expect(await savedNames()).toEqual([])
  expect(await seatFor(request)).toMatchObject({ token, heldAt: null })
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
