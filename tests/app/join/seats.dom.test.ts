import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import { keepSeat } from '../../../src/app/join/keepSeat'
import { forgetSeat, savedSeats, SEAT_LIFE_MS, seatFor, tabSeat } from '../../../src/app/join/seats'

const ANA = { code: 'ABC123', name: 'Ana', watch: false }
const closeTab = () => sessionStorage.clear()
const savedNames = async () => (await savedSeats()).map(({ seat }) => seat.shownName)

afterEach(async () => {
  vi.restoreAllMocks()
  closeTab()
  for (const { seat } of await savedSeats()) await forgetSeat(seat)
})

async function sitDown() {
  const seat = await seatFor(ANA)
  const view = (name: string, code = ANA.code) => ({
    me: { id: 's1' },
    room: { code, players: [{ id: 's1', name }], spectators: [] },
  })
  const listeners = new Set<() => void>()
  const listen = (listener: () => void) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  const client = { view: view('Ana'), state: { is: 'live' }, onView: listen, onState: listen }
  const leave = keepSeat(client, seat)
  const change = (changes: object) => {
    Object.assign(client, changes)
    listeners.forEach((listener) => listener())
  }
  return {
    token: seat.token,
    leave,
    show: (name: string, code?: string) => change({ view: view(name, code) }),
    end: (reason: string) => change({ state: { is: 'ended', reason } }),
  }
}

test('a token has 128 bits, and each room gets another', async () => {
  const { token } = await sitDown()
  expect(token).toMatch(/^[0-9a-f]{32}$/)
  expect((await seatFor({ ...ANA, code: 'ZZZ999' })).token).not.toBe(token)
})

test('a tab keeps its seat under any name, and a new tab only under the seat’s name', async () => {
  const { token, show } = await sitDown()
  expect((await seatFor({ ...ANA, name: 'Bo' })).token).toBe(token)
  show('Annie')
  closeTab()
  for (const name of ['ana', 'Annie']) expect((await seatFor({ ...ANA, name })).token).toBe(token)
  expect((await seatFor({ ...ANA, name: 'Bo' })).token).not.toBe(token)
})

test('the stored seat follows a room whose code is drawn again', async () => {
  const { show } = await sitDown()
  show('Ana', 'ZZZ999')
  expect(tabSeat()?.code).toBe('ZZZ999')
})

test.each(['left', 'closed', 'handed-over'])('after %s there is no way back', async (reason) => {
  const { end } = await sitDown()
  end(reason)
  expect([tabSeat(), await savedNames()]).toEqual([null, []])
})

test('leaving while cut off gives up the seat too', async () => {
  const { leave } = await sitDown()
  leave()
  expect([tabSeat(), await savedNames()]).toEqual([null, []])
})

test('a replaced tab does not fight back, and leaves the newer tab its seat', async () => {
  const { end, leave } = await sitDown()
  end('replaced')
  leave()
  expect([tabSeat(), await savedNames()]).toEqual([null, ['Ana']])
})

test('a removed player is offered no way back, and the next try bears the void token', async () => {
  const { token, end } = await sitDown()
  end('removed')
  expect(await savedNames()).toEqual([])
  expect(await seatFor(ANA)).toMatchObject({ token, heldAt: null })
})

test('yesterday’s seat and a damaged one are not offered', async () => {
  await sitDown()
  sessionStorage.setItem('parlour-seat', '{"version":1,"token":7}')
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + SEAT_LIFE_MS)
  expect([tabSeat(), await savedNames()]).toEqual([null, []])
})
