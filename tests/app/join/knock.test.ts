import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { KEEP_TRYING_MS, knock, type Knocking } from '../../../src/app/join/knock'
import { PATIENCE_MS, type DialFailure } from '../../../src/net/dial'
import { FakeLink } from '../../net/fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
const after = <T>(ms: number, value: T) => new Promise<T>((done) => setTimeout(done, ms, value))

function start(parts: Partial<Knocking>) {
  const [onFailure, abort] = [vi.fn(), new AbortController()]
  const outcome = knock({
    call: async () => new FakeLink(),
    greet: async () => 'welcome',
    forMs: KEEP_TRYING_MS,
    signal: abort.signal,
    onFailure,
    ...parts,
  })
  return { outcome, onFailure, abort }
}

test.each<DialFailure>(['no-internet', 'no-room', 'unreachable'])(
  '%s is told within 10 s, however long the call takes to fail',
  async (failure) => {
    const { onFailure } = start({
      call(onProgress) {
        onProgress(failure)
        return after(PATIENCE_MS[failure], failure)
      },
    })
    await pass(9000)
    expect(onFailure).toHaveBeenCalledExactlyOnceWith(failure)
  },
)

test('a host who comes back within the minute is found, and after it the trying stops', async () => {
  const link = new FakeLink()
  const backAt = performance.now() + 55_000
  const found = start({
    call: () => after(5000, performance.now() < backAt - 1000 ? 'no-room' : link),
  })
  const missed = start({ call: () => after(5000, 'no-room') })
  await pass(KEEP_TRYING_MS + 6000)
  expect(await found.outcome).toBe(link)
  expect(await missed.outcome).toBeNull()
  expect(vi.getTimerCount()).toBe(0)
})

test('a refusal ends the trying, and a silent room does not', async () => {
  const greet = vi.fn().mockResolvedValueOnce('silence').mockResolvedValue('locked')
  const { outcome, onFailure } = start({ greet })
  await vi.runAllTimersAsync()
  expect(await outcome).toBe('locked')
  expect(onFailure).toHaveBeenCalledExactlyOnceWith('unreachable')
  expect(greet).toHaveBeenCalledTimes(2)
})

test('a link that comes after Stop is closed without a hello', async () => {
  const [link, greet] = [new FakeLink(), vi.fn()]
  const { outcome, abort, onFailure } = start({ call: () => after(100, link), greet })
  abort.abort()
  await vi.runAllTimersAsync()
  expect([await outcome, link.closed]).toEqual([null, true])
  expect(greet).not.toHaveBeenCalled()
  expect(onFailure).not.toHaveBeenCalled()
})
