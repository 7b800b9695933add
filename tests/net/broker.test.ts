import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { MAX_UNNAMED_LINKS } from '../../src/engine/limits'
import { dial, PATIENCE_MS } from '../../src/net/dial'
import { CALL_TIMEOUT_MS, Listener, OPEN_PATIENCE_MS, RETRY_MS } from '../../src/net/listen'
import { FakeCall, peerMaker } from './fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  expect(vi.getTimerCount(), 'timers left running').toBe(0)
  vi.useRealTimers()
})
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

describe('a guest’s call', () => {
  function call() {
    const { last, route, makePeer } = peerMaker()
    const abort = new AbortController()
    const outcome = dial({ route, makePeer, code: 'ABC123', signal: abort.signal })
    const peer = last()
    const answer = () => {
      peer.calls[0].wire.connection.signalingState = 'stable'
      peer.calls[0].wire.connection.onsignalingstatechange!()
    }
    return { peer, outcome, abort, answer }
  }

  test('waits for the broker, asks for a raw reliable channel, and outlives the broker', async () => {
    const { peer, outcome, answer } = call()
    expect(peer.calls).toEqual([])
    peer.emit('open')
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
    await pass(PATIENCE_MS['no-internet'])
    expect(await silent.outcome).toBe('no-internet')
  })

  test('an unknown code and a sleeping host both mean no room, and leave nothing open', async () => {
    const both = [call(), call()]
    for (const { peer } of both) peer.emit('open')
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

  test('with no `open` after a reload, it tries again with the same id and token', async () => {
    const { peers, reach } = await listen()
    await pass(OPEN_PATIENCE_MS[0] + RETRY_MS[0])
    expect(reach()).toBe('trying')
    expect(peers).toMatchObject([
      { id: 'parlour-room-ABC123', token: 'secret', destroyed: true },
      { id: 'parlour-room-ABC123', token: 'secret', destroyed: false },
    ])
    peers[1].emit('open')
    expect(reach()).toBe('online')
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
    listener.hurry()
    listener.hurry()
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
