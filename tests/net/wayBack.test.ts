import { getEventListeners } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import {
  LOST_AFTER_MS,
  REDIAL_MS,
  SPARE_HEAD_START_MS,
  UPKEEP_MS,
  WayBack,
} from '../../src/net/wayBack'
import { FakeLink } from './fakes'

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

function seated() {
  const listeners = new Set<() => void>()
  const client = {
    state: { is: 'live' },
    link: new FakeLink(),
    adopt: vi.fn(),
    onState(listener: () => void) {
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
    client.link = link
    become('live')
    old.close()
  }
  const spares: FakeSpare[] = []
  const calls: { signal: AbortSignal; end: (link: FakeLink | null) => void }[] = []
  const told: string[] = []
  const wayBack = new WayBack(
    {
      client,
      call: (signal) => new Promise((end) => calls.push({ signal, end })),
      agreeSpare: (over, onLink) => spares[spares.push(new FakeSpare(over, onLink)) - 1],
      onChange: (whereabouts) => told.push(whereabouts),
    },
    client.link,
  )
  return { client, listeners, become, welcome, spares, calls, told, wayBack }
}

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
    calls.at(-1)!.end(null)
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
  const { become, spares, calls, listeners, wayBack } = seated()
  become('ended')
  const scanned = new FakeLink()
  wayBack.adopt(scanned)
  expect([scanned.closed, spares[0].phase, calls.length]).toEqual([true, 'spent', 0])
  expect([listeners.size, vi.getTimerCount()]).toEqual([0, 0])
})

test('200 reconnects leave one spare, one timer and one listener', async () => {
  const { become, welcome, spares, calls, listeners } = seated()
  for (let outage = 0; outage < 200; outage++) {
    become('unlinked')
    await pass(SPARE_HEAD_START_MS)
    const link = outage % 2 ? spares.at(-1)!.getThrough() : new FakeLink()
    calls.at(-1)!.end(outage % 2 ? null : link)
    await pass()
    welcome(link)
    await pass()
  }
  expect(spares.filter((spare) => spare.phase !== 'spent')).toHaveLength(1)
  expect(calls.flatMap(({ signal }) => getEventListeners(signal, 'abort'))).toEqual([])
  expect([listeners.size, vi.getTimerCount()]).toEqual([1, 1])
})
