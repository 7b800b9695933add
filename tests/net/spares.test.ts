import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { readPairingCode, writePairingCode, type Answer } from '../../src/net/pairingCode'
import { NAME_REPEAT_MS, QUICK_REPEATS, REPEAT_MS, spareMaker } from '../../src/net/spare'
import { description, endMaker } from './fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

const offer = (parts = {}) =>
  writePairingCode({ kind: 'offer', description: description({ addresses: [], ...parts }) })

function side(online = true) {
  const maker = Object.assign(endMaker(), { online })
  const on = { code: vi.fn(), link: vi.fn(), failed: vi.fn() }
  return { maker, on, spares: spareMaker(maker.make, () => 'ABC123') }
}

async function agree(host = side()) {
  const guest = side()
  const spare = guest.spares.offer(guest.on)
  await pass()
  const stop = host.spares.answer(guest.on.code.mock.lastCall![0], host.on)!
  await pass()
  return {
    host,
    guest,
    spare,
    stop,
    end: guest.maker.last(),
    answer: host.on.code.mock.lastCall![0],
  }
}

test('a spare is applied only when needed, and repeats its addresses until it opens', async () => {
  const { host, guest, spare, end, answer } = await agree()
  spare.hear(answer)
  await pass(600_000)
  expect([spare.phase, end.accepted]).toEqual(['ready', null])

  spare.open()
  await pass(3 * REPEAT_MS)
  expect(end.accepted?.addresses).toHaveLength(1)
  expect(end.repeats).toEqual([1, 2, 3])

  const [guestEnd, hostEnd] = [end.open(), host.maker.last().open()]
  await pass()
  expect(guest.on.link).toHaveBeenCalledExactlyOnceWith(guestEnd)
  expect(host.on.link).toHaveBeenCalledExactlyOnceWith(hostEnd)
  expect(vi.getTimerCount()).toBe(0)
})

test('a host known only by a name is looked up more often, for a while', async () => {
  const { spare, end, answer } = await agree()
  const addresses = [{ host: '0b1c2d3e-4f50-4172-8394-a5b6c7d8e9f0.local', port: 50_000 }]
  const named = description({ setup: 'active', addresses })
  spare.hear(writePairingCode({ ...(readPairingCode(answer) as Answer), description: named }))
  spare.open()
  await pass(QUICK_REPEATS * NAME_REPEAT_MS + REPEAT_MS)
  expect(end.repeats).toHaveLength(QUICK_REPEATS + 1)
})

test('a guest takes only the answer to its own offer', async () => {
  const [mine, other] = [await agree(), await agree()]
  for (const text of [other.answer, offer(), 'nonsense']) mine.spare.hear(text)
  expect(mine.spare.phase).toBe('asking')
})

test('a device with no address gives no answer, and keeps nothing open', async () => {
  const { host, answer } = await agree(side(false))
  expect([answer, host.maker.waiting()]).toEqual([null, []])
})

test('a waiting end says when its browser gives up, and closes when it is stopped', async () => {
  const { host, stop } = await agree()
  host.maker.last().onFailed!()
  expect(host.on.failed).toHaveBeenCalledOnce()
  stop()
  expect(host.maker.waiting()).toEqual([])
})

test.each([
  ['nonsense', 'hello'],
  ['a damaged offer', offer().slice(0, -1)],
  ['addresses', offer({ addresses: [{ host: '127.0.0.1', port: 9 }] })],
])('a request with %s is turned down', (_what, text) => {
  const { maker, spares, on } = side()
  expect([spares.answer(text, on), maker.ends]).toEqual([null, []])
})
