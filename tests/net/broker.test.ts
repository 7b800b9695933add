import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { MAX_UNNAMED_LINKS } from '../../src/engine/limits'
import { dial, PATIENCE_MS } from '../../src/net/dial'
import { CALL_TIMEOUT_MS, Listener, RETRY_MS } from '../../src/net/listen'
import { BROKER_PATIENCE_MS, BROKER_SLOW_MS, NEXT_ATTEMPT_MS } from '../../src/net/reachBroker'
import { BEAT_MS, CHECK_MS, OPENING_BEAT_MS } from '../../src/net/registration'
import { FakeCall, peerMaker } from './fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  expect(vi.getTimerCount(), 'timers left running').toBe(0)
  vi.useRealTimers()
})
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

describe('a guest’s call', () => {
  function call() {
    const { peers, last, route, makePeer } = peerMaker()
    const onProgress = vi.fn()
    const abort = new AbortController()
    const outcome = dial({ route, makePeer, code: 'ABC123', signal: abort.signal, onProgress })
    const peer = last()
    const answer = () => {
      peer.calls[0].wire.connection.signalingState = 'stable'
      peer.calls[0].wire.connection.onsignalingstatechange!()
    }
    return { peer, peers, outcome, abort, answer, told: () => onProgress.mock.calls.flat() }
  }

  test('waits for the broker, asks for a raw reliable channel, and outlives the broker', async () => {
    const { peer, outcome, answer } = call()
    expect(peer.calls).toEqual([])
    peer.emit('open')
    await pass()
    expect(peer.called).toBe('parlour-room-ABC123')
    expect(peer.calls[0]).toMatchObject({ serialization: 'raw', reliable: true })
    answer()
    peer.fail('network')
    peer.calls[0].emit('open')
    expect(await outcome).toMatchObject({ closed: false })
    expect(peer.destroyed).toBe(true)
    expect(peer.calls[0].isClosed).toBe(false)
  })

  test('a broker that refuses or says nothing means no internet', async () => {
    const [refused, silent] = [call(), call()]
    refused.peer.fail('network')
    expect(await refused.outcome).toBe('no-internet')
    await pass(BROKER_PATIENCE_MS)
    expect(await silent.outcome).toBe('no-internet')
    expect(silent.peers.every(({ destroyed }) => destroyed)).toBe(true)
  })

  test.each([5000, 12_000, 20_000, 29_000])(
    'a broker that takes %i ms over each message is called slow, and gets the guest in',
    async (ms) => {
      const { peer, peers, outcome, answer, told } = call()
      await pass(ms)
      expect(peers).toHaveLength(1 + Math.floor(ms / NEXT_ATTEMPT_MS))
      peer.emit('open')
      await pass(2 * ms)
      expect(told()).toEqual(['slow'])
      expect(peers.filter(({ destroyed }) => !destroyed)).toEqual([peer])
      answer()
      peer.calls[0].emit('open')
      expect(await outcome).toMatchObject({ closed: false })
    },
  )

  test('a later attempt gets through where the first hangs, and one that fails ends no other', async () => {
    const { peer, peers, abort } = call()
    await pass(NEXT_ATTEMPT_MS)
    peers[1].fail('network')
    await pass(NEXT_ATTEMPT_MS)
    expect(peer.destroyed).toBe(false)
    peers[2].emit('open')
    await pass()
    expect([peer.destroyed, peers[2].called]).toEqual([true, 'parlour-room-ABC123'])
    abort.abort()
  })

  test('an unknown code and a sleeping host both mean no room, and leave nothing open', async () => {
    const both = [call(), call()]
    for (const { peer } of both) peer.emit('open')
    await pass()
    both[0].peer.fail('peer-unavailable')
    await pass(PATIENCE_MS['no-room'])
    for (const { peer, outcome } of both) {
      expect(await outcome).toBe('no-room')
      expect(peer.calls[0].isClosed).toBe(true)
    }
  })

  test('an answer with no link after it means that the devices cannot reach each other', async () => {
    const { peer, outcome, answer } = call()
    peer.emit('open')
    await pass()
    answer()
    await pass(PATIENCE_MS.unreachable)
    expect(await outcome).toBe('unreachable')
  })

  test('an aborted call hangs up at once', () => {
    const { peer, abort } = call()
    abort.abort()
    expect(peer.destroyed).toBe(true)
  })
})

describe('a host’s listener', () => {
  let listener: Listener
  afterEach(() => listener.close())

  async function listen(known = () => true) {
    const maker = peerMaker()
    const [onLink, onReach, onTaken] = [vi.fn(), vi.fn(), vi.fn()]
    const prepare = async () => (known() ? maker : null)
    listener = new Listener({ code: 'ABC123', token: 'secret', prepare, onLink, onReach, onTaken })
    await pass()
    return { ...maker, onLink, onTaken, reach: () => onReach.mock.lastCall?.[0] }
  }

  /** Lets time pass with a broker that answers at once. */
  async function echoFor(ms: number, last: () => { echo(): void }) {
    for (let passed = 0; passed < ms; passed += 500) {
      await pass(500)
      last().echo()
    }
  }

  test('with no `open` after a reload, its own echo shows that it has the id', async () => {
    const { peers, last, reach } = await listen()
    await echoFor(OPENING_BEAT_MS, last)
    expect([peers.length, reach()]).toEqual([1, 'online'])
  })

  test('a slow broker is called slow, and gets 30 s', async () => {
    const { peers, last, reach } = await listen()
    await pass(BROKER_SLOW_MS)
    expect(reach()).toBe('slow')
    await pass(BROKER_PATIENCE_MS - BROKER_SLOW_MS - 1)
    last().emit('open')
    expect([peers.length, reach()]).toEqual([1, 'online'])
  })

  test('a broker that never answers is offline after that, and stays so while it is tried', async () => {
    const { peers, reach } = await listen()
    await pass(BROKER_PATIENCE_MS + RETRY_MS[0] + BROKER_SLOW_MS)
    expect([peers.length, reach()]).toEqual([2, 'offline'])
  })

  test('a socket that answers is kept for an hour, and no echo piles up', async () => {
    const { peers, last, reach } = await listen()
    last().emit('open')
    await echoFor(3_600_000, last)
    expect([peers.length, reach(), last().kept]).toEqual([1, 'online', []])
  })

  test.each([0, 500, BEAT_MS - 500, BEAT_MS, 60_000])(
    'a socket that dies in silence after %i ms is replaced within 25 s, under the same id and token',
    async (ms) => {
      const { peers, last, reach } = await listen()
      last().emit('open')
      await echoFor(ms, last)
      for (let waited = 0; peers.length === 1 && waited < 25_000; waited += 500) await pass(500)
      expect(reach()).toBe('trying')
      expect(peers).toMatchObject([
        { id: 'parlour-room-ABC123', token: 'secret', destroyed: true },
        { id: 'parlour-room-ABC123', token: 'secret', destroyed: false },
      ])
    },
  )

  test('after a wake or a change of network, a dead socket is found in 4 s and a live one kept', async () => {
    const { peers, last } = await listen()
    last().emit('open')
    listener.check()
    await echoFor(2 * CHECK_MS, last)
    expect(peers).toMatchObject([{ destroyed: false }])
    listener.check()
    await pass(CHECK_MS)
    expect(peers).toMatchObject([{ destroyed: true }])
  })

  test('losing the broker closes no link, and it keeps trying until the broker is back', async () => {
    const { peers, last, onLink, reach } = await listen()
    last().emit('open')
    const call = last().ring()
    call.emit('open')
    for (let failure = 0; failure < 50; failure++) {
      last().fail('network')
      await vi.advanceTimersToNextTimerAsync()
    }
    expect(reach()).toBe('offline')
    last().emit('open')
    expect(reach()).toBe('online')
    expect(peers.filter((peer) => !peer.destroyed)).toHaveLength(1)
    expect(onLink).toHaveBeenCalledOnce()
    expect(call.isClosed).toBe(false)
  })

  test('with no broker known it is offline, and hurries when one may have come', async () => {
    let known = false
    const { peers, reach } = await listen(() => known)
    expect(reach()).toBe('offline')
    known = true
    listener.check()
    listener.check()
    await pass()
    expect(peers).toHaveLength(1)
  })

  test('a taken code is reported, and asked for again', async () => {
    const { peers, last, onTaken } = await listen()
    last().fail('unavailable-id')
    expect(onTaken).toHaveBeenCalledOnce()
    await pass(RETRY_MS[0])
    expect(peers).toHaveLength(2)
  })

  test('a caller that is not raw and reliable is refused, and troubles nobody else', async () => {
    const { last, reach } = await listen()
    last().emit('open')
    expect(last().ring(new FakeCall('binary')).isClosed).toBe(true)
    expect(last().ring(new FakeCall('raw', false)).isClosed).toBe(true)
    last().fail('webrtc')
    expect(reach()).toBe('online')
  })

  test('calls that never open are bounded in number and in time', async () => {
    const { last } = await listen()
    last().emit('open')
    const calls = Array.from({ length: 100 }, () => last().ring())
    expect(calls.filter((call) => !call.isClosed)).toEqual(calls.slice(-MAX_UNNAMED_LINKS))
    await pass(CALL_TIMEOUT_MS)
    expect(calls.every((call) => call.isClosed)).toBe(true)
  })
})
