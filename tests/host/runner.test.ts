import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { RoomClient } from '../../src/client/roomClient'
import { openRoom } from '../../src/engine/room/open'
import { Relay } from '../../src/host/relay'
import { Runner } from '../../src/host/runner'
import { loopbackPair } from '../../src/net/loopback'
import { tally } from '../engine/tally'
import { seededRandom } from '../support/random'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

async function hosted() {
  const saved = { roomTime: 0 }
  const keep = async (roomTime: number) => ((saved.roomTime = roomTime), true)
  const store = {
    write: vi.fn(({ roomTime }, _content) => keep(roomTime)),
    writeTime: vi.fn(keep),
    discard: vi.fn(async () => true),
  }
  const notices: unknown[] = []
  const relay = new Relay((message) => queueMicrotask(() => runner.take(message)))
  const room = openRoom({ games: [tally], random: seededRandom(1), onFault: console.error })
  const runner = new Runner(room, store, (message) =>
    typeof message === 'string' ? relay.deliver(message) : notices.push(message),
  )
  function connect(name: string, trusted: boolean, onVerdict?: (refusal: unknown) => void) {
    const token = name.padStart(32, '0')
    const identity = {
      token,
      name,
      watch: false,
      code: null,
      games: { tally: 1 },
      standsIn: !trusted,
    }
    const [near, far] = loopbackPair()
    const client = new RoomClient(identity)
    relay.admit(far, trusted, { onVerdict })
    client.adopt(near)
    return { client, far }
  }
  const host = connect('Ada', true).client
  const guest = connect('Ben', false)
  host.command({ type: 'choose', game: 'tally', settings: {} })
  await pass(1000)
  const start = () => (host.command({ type: 'start', after: 0 }), pass())
  return { store, saved, notices, runner, host, guest, start, connect }
}

test("a tap's views go out before it is saved, and an idle lobby is not saved again", async () => {
  const { store, host, guest } = await hosted()
  store.write.mockClear()
  host.command({ type: 'lock', locked: true })
  await pass()
  expect([guest.client.view!.room.locked, store.write.mock.calls]).toEqual([true, []])
  await pass(10_000)
  expect(store.write.mock.calls).toEqual([[expect.objectContaining({ locked: true }), {}]])
})

test('while a clock runs, the save is never more than a second behind', async () => {
  const { saved, host, start } = await hosted()
  await start()
  for (let check = 0; check < 100; check++) {
    await pass(130)
    expect(host.roomTime() - saved.roomTime).toBeLessThanOrEqual(1000)
  }
})

test('a quiet round wakes the worker once a second, and saves only its time', async () => {
  const { store, runner, start } = await hosted()
  await start()
  await pass(2000)
  vi.clearAllMocks()
  const tick = vi.spyOn(runner.hub, 'tick')
  await pass(10_000)
  const wakes = new Set(tick.mock.calls.map(([now]) => now))
  expect([wakes.size, store.writeTime.mock.calls.length]).toEqual([10, 10])
  expect(store.write).not.toHaveBeenCalled()
})

test('a tap during a slow save is saved as soon as that ends', async () => {
  const { store, host } = await hosted()
  store.write.mockImplementationOnce(() => new Promise((done) => setTimeout(done, 300, true)))
  host.command({ type: 'lock', locked: true })
  await pass(200)
  host.command({ type: 'lock', locked: false })
  await pass(260)
  expect(store.write.mock.lastCall![0].locked).toBe(false)
})

test('saves that fail are reported once, and the room runs on', async () => {
  const { store, notices, host, start } = await hosted()
  store.write.mockResolvedValue(false)
  await start()
  await pass(61_000)
  expect([notices, host.view!.room.match!.finished]).toEqual([[{ type: 'save-failed' }], true])
})

test('a closed room is deleted before anyone is told, and is not saved again', async () => {
  const { store, host, guest } = await hosted()
  store.write.mockClear()
  const deletedWhenTold: number[] = []
  guest.client.on('state', () => deletedWhenTold.push(store.discard.mock.calls.length))
  host.command({ type: 'close' })
  await pass(5000)
  expect([deletedWhenTold, store.write.mock.calls]).toEqual([[1], []])
})

test('a stop saves the last tap', async () => {
  const { store, notices, runner, host } = await hosted()
  host.command({ type: 'lock', locked: true })
  await pass()
  runner.take({ type: 'stop' })
  await pass()
  expect([store.write.mock.lastCall![0], notices]).toMatchObject([
    { locked: true },
    [{ type: 'stopped' }],
  ])
})

test('a link with a backlog is sent no patches until it has drained', async () => {
  const { host, guest, start } = await hosted()
  Object.assign(guest.far, { bufferedAmount: 100_000 })
  await start()
  host.act('tap')
  await pass(500)
  expect(guest.client.view!.game).toMatchObject({ counts: { s1: 0 } })
  Object.assign(guest.far, { bufferedAmount: 0 })
  await pass(100)
  expect(guest.client.view!.game).toMatchObject({ counts: { s1: 1 } })
})

test('the relay says whether the room let a link’s guest in, or why not', async () => {
  const { host, connect } = await hosted()
  const verdicts: unknown[] = []
  connect('Cy', false, (refusal) => verdicts.push(refusal))
  await pass()
  host.command({ type: 'lock', locked: true })
  host.command({ type: 'remove', id: 's3' })
  await pass()
  connect('Di', false, (refusal) => verdicts.push(refusal))
  await pass(2000)
  expect(verdicts).toEqual([null, 'locked'])
})

/** Ben accepts the room in the middle of a match, and says that he holds it. */
async function giving(discard: () => Promise<boolean>) {
  const { store, host, guest, start } = await hosted()
  const moved = vi.fn()
  store.discard.mockImplementation(discard)
  guest.client.on('moved', moved)
  guest.client.on(
    'aside',
    ({ t, word }) => t === 'parcel' && guest.client.command({ type: 'holdParcel', word }),
  )
  await start()
  host.command({ type: 'move', to: 's2' })
  await pass()
  guest.client.command({ type: 'answerMove', accept: true })
  await pass()
  store.write.mockClear()
  return { store, host, moved }
}

test('the word of a move is said only once the save is gone, and nothing is saved after', async () => {
  let finish!: (isGone: boolean) => void
  const { store, moved } = await giving(() => new Promise((resolve) => (finish = resolve)))
  await pass(3000)
  expect(moved).not.toHaveBeenCalled()
  finish(true)
  await pass(3000)
  expect(moved).toHaveBeenCalledExactlyOnceWith({ t: 'moved', to: 's2', word: expect.any(String) })
  expect([store.write.mock.calls, store.discard.mock.calls]).toEqual([[], [[]]])
})

test('a room whose save cannot be deleted stays where it is, and plays on', async () => {
  const { store, host, moved } = await giving(async () => false)
  await pass(1000)
  expect([moved.mock.calls, host.view!.room.helm.move, host.resumesIn()]).toEqual([[], null, 0])
  expect(store.write).toHaveBeenCalled()
})
