import { getEventListeners } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { PATIENCE_MS, type DialFailure } from '../../src/net/dial'
import {
  LOST_AFTER_MS,
  REDIAL_MS,
  SPARE_HEAD_START_MS,
  UPKEEP_MS,
  connect,
  type ConnectParts,
} from '../../src/session/connect'
import { KEEP_TRYING_MS } from '../../src/session/session'
import { FakeLink } from '../net/fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

class FakeSpare {
  phase = 'ready'
  constructor(
    readonly over: FakeLink,
    readonly onLink: (link: FakeLink) => void,
  ) {}
  open() {
    if (this.phase === 'ready') this.phase = 'opening'
  }
  close() {
    this.phase = 'spent'
  }
  getThrough() {
    const link = new FakeLink()
    this.close()
    this.onLink(link)
    return link
  }
}

function joining(parts: Partial<ConnectParts> = {}) {
  const listeners = new Set<() => void>()
  const client = {
    state: { is: 'connecting' },
    view: null as object | null,
    link: null as FakeLink | null,
    adopt: vi.fn(),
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
  function welcome(link: FakeLink) {
    const old = client.link
    Object.assign(client, { link, view: {} })
    become('live')
    old?.close()
  }
  const spares: FakeSpare[] = []
  const calls: { signal: AbortSignal; end: (link: FakeLink | DialFailure) => void }[] = []
  const told: string[] = []
  const problems: DialFailure[] = []
  const stay = new AbortController()
  const adopt = connect(
    {
      client,
      patienceMs: KEEP_TRYING_MS,
      call: (signal) => new Promise((end) => calls.push({ signal, end })),
      agreeSpare: (over, onLink) => spares[spares.push(new FakeSpare(over, onLink)) - 1],
      onSearch(search) {
        const is = search?.is ?? 'connected'
        if (is !== told.at(-1)) told.push(is)
        if (search?.problem && search.problem !== problems.at(-1)) problems.push(search.problem)
      },
      ...parts,
    },
    stay.signal,
  )
  return { client, listeners, become, welcome, spares, calls, told, problems, adopt, stay }
}

function seated() {
  const scanned = new FakeLink()
  const guest = joining({ scanned })
  guest.welcome(scanned)
  guest.told.length = 0
  guest.client.adopt.mockClear()
  return guest
}

const after = <T>(ms: number, value: T) => new Promise<T>((done) => setTimeout(done, ms, value))

test.each<DialFailure>(['no-internet', 'no-room', 'unreachable'])(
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

test('a host who comes back within the minute is found, and after it the trying stops', async () => {
  const link = new FakeLink()
  const backAt = performance.now() + 55_000
  const found = joining({
    call: () => after(5000, performance.now() < backAt - 1000 ? 'no-room' : link),
  })
  found.client.adopt.mockImplementation(found.welcome)
  const missed = joining({ call: () => after(5000, 'no-room') })
  await pass(KEEP_TRYING_MS + 6000)
  expect([found.client.link, found.told.at(-1)]).toEqual([link, 'connected'])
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
  const { client, stay, problems } = joining({ call: () => after(100, link) })
  stay.abort()
  await vi.runAllTimersAsync()
  expect([link.closed, client.adopt.mock.calls, problems]).toEqual([true, [], []])
})

test('a spare that gets through becomes the link, with no call, and is renewed', async () => {
  const { client, become, welcome, spares, calls, told } = seated()
  become('silent')
  expect(spares[0].phase).toBe('opening')
  const link = spares[0].getThrough()
  expect(client.adopt).toHaveBeenCalledExactlyOnceWith(link)
  welcome(link)
  await pass(60_000)
  expect(spares.map((spare) => spare.phase)).toEqual(['spent', 'ready'])
  expect(spares[1].over).toBe(link)
  expect(calls).toEqual([])
  expect(told).toEqual(['searching', 'connected'])
})

test('the broker is tried beside the spare, and the search outlasts the request to scan', async () => {
  const { become, welcome, spares, calls, told } = seated()
  become('unlinked')
  await pass(SPARE_HEAD_START_MS)
  for (let waited = 0; waited < 2 * LOST_AFTER_MS; waited += REDIAL_MS) {
    calls.at(-1)!.end('no-room')
    await pass(REDIAL_MS)
  }
  expect(calls).toHaveLength(21)
  expect(told).toEqual(['searching', 'lost'])
  expect(spares[0].phase).toBe('opening')

  const link = new FakeLink()
  calls.at(-1)!.end(link)
  await pass()
  welcome(link)
  expect(told.at(-1)).toBe('connected')
  expect(spares.map((spare) => spare.phase)).toEqual(['spent', 'ready'])
})

test('a call that gets through too late is closed unheard', async () => {
  const { client, become, welcome, spares, calls } = seated()
  become('silent')
  await pass(SPARE_HEAD_START_MS)
  welcome(spares[0].getThrough())
  expect(calls[0].signal.aborted).toBe(true)
  const late = new FakeLink()
  calls[0].end(late)
  await pass()
  expect(late.closed).toBe(true)
  expect(client.adopt).toHaveBeenCalledOnce()
})

test('stale heartbeats on waking do not cost a guest its spare', async () => {
  const { become, welcome, spares } = seated()
  become('silent')
  become('live')
  await pass(UPKEEP_MS)
  expect(spares.map((spare) => spare.phase)).toEqual(['opening'])
  const link = spares[0].getThrough()
  welcome(link)
  expect(spares[1].over).toBe(link)
})

test('a spare agreed during a silence is opened when the link closes', () => {
  const { become, spares } = seated()
  spares[0].phase = 'asking'
  become('silent')
  spares[0].phase = 'ready'
  become('unlinked')
  expect(spares[0].phase).toBe('opening')
})

test('a connected guest replaces a spare that came to nothing', async () => {
  const { spares } = seated()
  spares[0].phase = 'asking'
  await pass(2 * UPKEEP_MS)
  expect(spares.map((spare) => spare.phase)).toEqual(['spent', 'ready'])
})

test('after a farewell a guest does not come back by itself', async () => {
  const { become, spares, calls, listeners, adopt, stay } = seated()
  become('ended')
  stay.abort()
  const scanned = new FakeLink()
  adopt(scanned)
  expect([scanned.closed, spares[0].phase, calls.length]).toEqual([true, 'spent', 0])
  expect([listeners.size, vi.getTimerCount()]).toEqual([0, 0])
})

test('200 reconnects leave one spare, one timer and one listener', async () => {
  const { become, welcome, spares, calls, listeners } = seated()
  for (let outage = 0; outage < 200; outage++) {
    become('unlinked')
    await pass(SPARE_HEAD_START_MS)
    const link = outage % 2 ? spares.at(-1)!.getThrough() : new FakeLink()
    calls.at(-1)!.end(outage % 2 ? 'no-room' : link)
    await pass()
    welcome(link)
    await pass()
  }
  expect(spares.filter((spare) => spare.phase !== 'spent')).toHaveLength(1)
  expect(calls.flatMap(({ signal }) => getEventListeners(signal, 'abort'))).toEqual([])
  expect([listeners.size, vi.getTimerCount()]).toEqual([1, 1])
})
