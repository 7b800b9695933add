import { getEventListeners } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { PATIENCE_MS, type DialFailure, type DialTrouble } from '../../src/net/dial'
import { BROKER_PATIENCE_MS, BROKER_SLOW_MS } from '../../src/net/reachBroker'
import {
  LOST_AFTER_MS,
  REDIAL_MS,
  SPARE_HEAD_START_MS,
  connect,
  type ConnectParts,
} from '../../src/session/connect'
import { KEEP_TRYING_MS } from '../../src/session/session'
import { FakeLink } from '../net/fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

function joining(parts: Partial<ConnectParts> = {}) {
  const listeners = new Set<() => void>()
  const client = {
    state: { is: 'connecting' },
    view: null as object | null,
    on(_name: string, listener: () => void) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
  function become(is: string) {
    if (client.state.is === is) return
    client.state = { is }
    for (const listener of [...listeners]) listener()
  }
  function welcome() {
    client.view = {}
    become('live')
  }
  const onLink = vi.fn()
  const calls: { signal: AbortSignal; end: (link: FakeLink | DialFailure) => void }[] = []
  const told: string[] = []
  const problems: DialTrouble[] = []
  const stay = new AbortController()
  connect(
    {
      client,
      patienceMs: KEEP_TRYING_MS,
      call: (signal) => new Promise((end) => calls.push({ signal, end })),
      onLink,
      onSearch(search) {
        const is = search?.is ?? 'connected'
        if (is !== told.at(-1)) told.push(is)
        if (search?.problem && search.problem !== problems.at(-1)) problems.push(search.problem)
      },
      ...parts,
    },
    stay.signal,
  )
  return { listeners, become, welcome, onLink, calls, told, problems, stay }
}

function seated() {
  const scanned = new FakeLink()
  const guest = joining({ scanned })
  guest.welcome()
  guest.told.length = 0
  guest.onLink.mockClear()
  return guest
}

const after = <T>(ms: number, value: T) => new Promise<T>((done) => setTimeout(done, ms, value))

test.each(['no-room', 'unreachable'] as const)(
  '%s is told within 10 s, however long the call takes to fail',
  async (failure) => {
    const { problems } = joining({
      call(_signal, onProgress) {
        onProgress(failure)
        return after(PATIENCE_MS[failure], failure)
      },
    })
    await pass(9000)
    expect(problems).toEqual([failure])
  },
)

test('a broker that says nothing is called slow at once, and then no internet for good', async () => {
  const { problems, stay } = joining({
    call(_signal, onProgress) {
      setTimeout(onProgress, BROKER_SLOW_MS, 'slow')
      return after(BROKER_PATIENCE_MS, 'no-internet')
    },
  })
  await pass(BROKER_SLOW_MS)
  expect(problems).toEqual(['slow'])
  await pass(KEEP_TRYING_MS)
  expect(problems).toEqual(['slow', 'no-internet'])
  stay.abort()
})

test('a broker that refuses is told as no internet at once', async () => {
  const { problems, stay } = joining({ call: async () => 'no-internet' })
  await pass()
  expect(problems).toEqual(['no-internet'])
  stay.abort()
})

test('a host who comes back within the minute is found, and after it the trying stops', async () => {
  const link = new FakeLink()
  const backAt = performance.now() + 55_000
  const found = joining({
    call: () => after(5000, performance.now() < backAt - 1000 ? 'no-room' : link),
  })
  found.onLink.mockImplementation(found.welcome)
  const missed = joining({ call: () => after(5000, 'no-room') })
  await pass(KEEP_TRYING_MS + 6000)
  expect([found.onLink.mock.calls, found.told.at(-1)]).toEqual([[[link]], 'connected'])
  expect(missed.told.at(-1)).toBe('given-up')
  for (const { stay } of [found, missed]) stay.abort()
  expect(vi.getTimerCount()).toBe(0)
})

test('a room that says nothing on an open link is called again', async () => {
  const { calls, problems } = joining()
  calls[0].end(new FakeLink())
  await pass(9000)
  expect([calls.length, problems]).toEqual([2, ['unreachable']])
})

test('a scan that leads nowhere is given up, with no call', async () => {
  const { calls, problems, told } = joining({ scanned: new FakeLink(), patienceMs: 0 })
  await pass(20_000)
  expect([calls, problems, told.at(-1)]).toEqual([[], ['unreachable'], 'given-up'])
})

test('a link that comes after Stop is closed without a hello', async () => {
  const link = new FakeLink()
  const { onLink, stay, problems } = joining({ call: () => after(100, link) })
  stay.abort()
  await vi.runAllTimersAsync()
  expect([link.closed, onLink.mock.calls, problems]).toEqual([true, [], []])
})

test('a spare that gets through at once saves the call', async () => {
  const { become, welcome, calls, told } = seated()
  become('silent')
  await pass(SPARE_HEAD_START_MS - 1)
  welcome()
  await pass(60_000)
  expect([calls, told]).toEqual([[], ['searching', 'connected']])
})

test('the search outlasts the request to scan', async () => {
  const { become, welcome, onLink, calls, told } = seated()
  become('unlinked')
  await pass(SPARE_HEAD_START_MS)
  for (let waited = 0; waited < 2 * LOST_AFTER_MS; waited += REDIAL_MS) {
    calls.at(-1)!.end('no-room')
    await pass(REDIAL_MS)
  }
  expect(calls).toHaveLength(21)
  expect(told).toEqual(['searching', 'lost'])

  const link = new FakeLink()
  calls.at(-1)!.end(link)
  await pass()
  expect(onLink).toHaveBeenCalledExactlyOnceWith(link)
  welcome()
  expect(told.at(-1)).toBe('connected')
})

test('a call that gets through too late is closed unheard', async () => {
  const { become, welcome, onLink, calls } = seated()
  become('silent')
  await pass(SPARE_HEAD_START_MS)
  welcome()
  expect(calls[0].signal.aborted).toBe(true)
  const late = new FakeLink()
  calls[0].end(late)
  await pass()
  expect([late.closed, onLink.mock.calls]).toEqual([true, []])
})

test('after a farewell a guest does not come back by itself', async () => {
  const { become, calls, listeners, stay } = seated()
  become('ended')
  await pass(60_000)
  stay.abort()
  expect([calls, listeners.size, vi.getTimerCount()]).toEqual([[], 0, 0])
})

test('200 reconnects leave one listener and no timer', async () => {
  const { become, welcome, calls, listeners } = seated()
  for (let outage = 0; outage < 200; outage++) {
    become('unlinked')
    await pass(SPARE_HEAD_START_MS)
    calls.at(-1)!.end(outage % 2 ? 'no-room' : new FakeLink())
    await pass()
    welcome()
    await pass()
  }
  expect(calls.flatMap(({ signal }) => getEventListeners(signal, 'abort'))).toEqual([])
  expect([listeners.size, vi.getTimerCount()]).toEqual([1, 0])
})
