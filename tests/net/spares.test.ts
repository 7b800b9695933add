import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { GuestSpare, REPEAT_MS, NAME_REPEAT_MS, QUICK_REPEATS } from '../../src/net/guestSpare'
import { HostSpares, MAX_ASKS_AT_ONCE, MAX_SPARES } from '../../src/net/hostSpares'
import { readPairingCode, writePairingCode, type Answer } from '../../src/net/pairingCode'
import { description, endMaker, FakeLink } from './fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

const token = (seat: number) => String(seat).padStart(32, '0')
const offer = (parts = {}) =>
  writePairingCode({ kind: 'offer', description: description({ addresses: [], ...parts }) })
const ask = (seat = 1) => `${token(seat)} ${offer()}`

function host() {
  const maker = endMaker()
  const onLink = vi.fn()
  const spares = new HostSpares({
    makeEnd: maker.make,
    roomCode: () => 'ABC123',
    onLink,
  })
  function welcome() {
    const link = new FakeLink()
    spares.serve(link)
    link.send('{"t":"view"}')
    return link
  }
  return { maker, spares, onLink, welcome }
}

async function agree(room = host()) {
  const [hostLink, guestLink, maker, onLink] = [room.welcome(), new FakeLink(), endMaker(), vi.fn()]
  const spare = new GuestSpare(guestLink, token(1), maker.make, onLink)
  await pass()
  expect(hostLink.talk(guestLink.said[0])).toBe(true)
  await pass()
  return { room, spare, end: maker.last(), onLink, guestLink, answer: hostLink.said[0] }
}

test('a spare is applied only when needed, and repeats its addresses until it opens', async () => {
  const { room, spare, end, onLink, guestLink, answer } = await agree()
  guestLink.talk(answer)
  await pass(600_000)
  expect([spare.phase, end.accepted]).toEqual(['ready', null])

  spare.open()
  await pass(3 * REPEAT_MS)
  expect(end.accepted?.addresses).toHaveLength(1)
  expect(end.repeats).toEqual([1, 2, 3])

  const [guestEnd, hostEnd] = [end.open(), room.maker.last().open()]
  await pass()
  expect(onLink).toHaveBeenCalledExactlyOnceWith(guestEnd)
  expect(room.onLink).toHaveBeenCalledExactlyOnceWith(hostEnd)
  expect(vi.getTimerCount()).toBe(0)
})

test('a host known only by a name is looked up more often, for a while', async () => {
  const { spare, end, guestLink, answer } = await agree()
  const addresses = [{ host: '0b1c2d3e-4f50-4172-8394-a5b6c7d8e9f0.local', port: 50_000 }]
  const named = description({ setup: 'active', addresses })
  guestLink.talk(writePairingCode({ ...(readPairingCode(answer) as Answer), description: named }))
  spare.open()
  await pass(QUICK_REPEATS * NAME_REPEAT_MS + REPEAT_MS)
  expect(end.repeats).toHaveLength(QUICK_REPEATS + 1)
})

test('a guest takes only the answer to its own offer', async () => {
  const [mine, other] = [await agree(), await agree()]
  for (const text of [other.answer, offer(), 'nonsense']) mine.guestLink.talk(text)
  expect(mine.spare.phase).toBe('asking')
})

test('an answer from a host with no address is no spare', async () => {
  const room = host()
  room.maker.online = false
  const { spare, end, guestLink, answer } = await agree(room)
  guestLink.talk(answer)
  expect([spare.phase, end.state]).toEqual(['spent', 'closed'])
})

test('a seat has one spare however often it comes back, and it outlives the link', async () => {
  const { maker, welcome, spares } = host()
  for (let visit = 0; visit < 200; visit++) {
    const link = welcome()
    link.talk(ask())
    await pass()
    link.close()
  }
  expect(maker.waiting()).toEqual([maker.last()])
  spares.close()
  expect(maker.waiting()).toEqual([])
})

test('a farewell closes the spare, but not the one of the page that took the seat over', async () => {
  const { maker, welcome } = host()
  const [older, newer] = [welcome(), welcome()]
  for (const link of [older, newer]) link.talk(ask())
  const sendAway = (link: FakeLink) => {
    link.send(JSON.stringify({ t: 'bye', reason: 'replaced' }))
    link.close(true)
  }
  sendAway(older)
  expect(maker.waiting()).toHaveLength(1)
  sendAway(newer)
  expect(maker.waiting()).toHaveLength(0)
})

test('a request held up on an old link does not undo the new link’s spare', () => {
  const { maker, welcome } = host()
  const [older, newer] = [welcome(), welcome()]
  newer.talk(ask())
  older.talk(ask())
  expect(maker.ends.map((end) => end.state)).toEqual(['waiting'])
})

test('spares are bounded, and those of absent guests make way first', async () => {
  const { maker, welcome } = host()
  welcome().talk(ask(0))
  for (let seat = 1; seat <= 100; seat++) {
    const link = welcome()
    link.talk(ask(seat))
    link.close()
  }
  await pass()
  expect(maker.waiting()).toHaveLength(MAX_SPARES)
  expect(maker.ends[0].state).toBe('waiting')
})

test.each([
  ['nonsense', 'hello'],
  ['no token', ` ${offer()}`],
  ['a damaged offer', ask().slice(0, -1)],
  ['too much', ask() + ' '.repeat(300)],
  ['addresses', `${token(1)} ${offer({ addresses: [{ host: '127.0.0.1', port: 9 }] })}`],
])('a request with %s is turned down', (_what, text) => {
  const { maker, welcome } = host()
  expect(welcome().talk(text)).toBe(false)
  expect(maker.ends).toEqual([])
})

test('a link may not ask before it is let in, for a second seat, or in a flood', () => {
  const { spares, welcome } = host()
  const stranger = new FakeLink()
  spares.serve(stranger)
  expect(stranger.talk(ask())).toBe(false)

  const greedy = welcome()
  expect([greedy.talk(ask(1)), greedy.talk(ask(2))]).toEqual([true, false])

  const eager = welcome()
  const taken = Array.from({ length: 50 }, () => eager.talk(ask(3))).filter(Boolean)
  expect(taken).toHaveLength(MAX_ASKS_AT_ONCE)
})
