import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { answerOffer } from '../../src/net/answer'
import { GuestPairer, OPEN_PATIENCE_MS } from '../../src/net/guestPairer'
import { ANSWER_LIFE_MS, HostPairer, MAX_OPEN_ANSWERS } from '../../src/net/hostPairer'
import { endMaker } from './fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

function host() {
  const [maker, onStep, onLink] = [endMaker(), vi.fn(), vi.fn()]
  const pairer = new HostPairer({
    onStep,
    answer: ({ description }, { code, opened }) =>
      answerOffer({ makeEnd: maker.make, room: 'ABC123' }, description, {
        code,
        link: (link) => (opened(), onLink(link)),
      }),
  })
  const step = () => onStep.mock.lastCall![0]
  async function answer(offer: string) {
    expect(pairer.read(offer)).toBeNull()
    await pass()
    return step().code
  }
  return { maker, pairer, step, onLink, answer }
}

async function guest({ room = null as string | null, online = true } = {}) {
  const [maker, onStep, onLink, onUnreachable] = [endMaker(), vi.fn(), vi.fn(), vi.fn()]
  maker.online = online
  const parts = { makeEnd: maker.make, room: () => room, onStep, onLink, onUnreachable }
  const pairer = new GuestPairer(parts)
  await pairer.start()
  const step = () => onStep.mock.lastCall![0]
  return { maker, pairer, step, onLink, onUnreachable, offer: step().code }
}

test('the host pairs guest after guest, though each code is seen many times', async () => {
  const table = host()
  for (let count = 1; count <= 3; count++) {
    const phone = await guest()
    table.pairer.read(phone.offer)
    const answer = await table.answer(phone.offer)
    expect([phone.pairer.read(answer), phone.pairer.read(answer)]).toEqual([null, null])
    const link = phone.maker.last().open()
    table.maker.last().open()
    await pass()
    expect(phone.onLink).toHaveBeenCalledExactlyOnceWith(link, 'ABC123')
    expect(table.pairer.read(phone.offer)).toBe('used')
    expect(table.step()).toEqual({ is: 'scanning' })
    expect(table.maker.ends).toHaveLength(count)
  }
  expect(table.onLink).toHaveBeenCalledTimes(3)
  expect(vi.getTimerCount()).toBe(0)
})

test('each useless code is named for what it is, and pairing goes on', async () => {
  const [table, phone, other] = [host(), await guest(), await guest()]
  const othersAnswer = await table.answer(other.offer)
  for (const { pairer } of [table, phone]) {
    expect(pairer.read('WIFI:S:Cabin;;')).toBe('foreign')
    expect(pairer.read('https://example.test/#/join/ABC123')).toBe('join-link')
    expect(pairer.read(other.offer.slice(0, -9))).toBe('damaged')
    expect(pairer.read(other.offer.replace('R1-', 'R2-'))).toBe('newer')
    expect(pairer.read(other.offer.replace('R1-', 'R0-'))).toBe('older')
  }
  expect(table.pairer.read(othersAnswer)).toBe('hosts-code')
  expect(phone.pairer.read(other.offer)).toBe('guests-code')
  expect(phone.pairer.read(othersAnswer)).toBe('not-mine')

  expect(phone.pairer.read(await table.answer(phone.offer))).toBeNull()
  expect(phone.step()).toEqual({ is: 'linking' })
  expect(await table.answer(other.offer)).toBe(othersAnswer)
})

test('a seated guest does not pair with another room', async () => {
  const phone = await guest({ room: 'ZZZ999' })
  expect(phone.pairer.read(await host().answer(phone.offer))).toBe('other-room')
  expect(phone.step().is).toBe('showing')
})

test('with no network each side says so, and can try again', async () => {
  const [table, phone] = [host(), await guest({ online: false })]
  expect(phone.step()).toEqual({ is: 'no-network' })
  phone.maker.online = true
  await phone.pairer.start()

  table.maker.online = false
  await table.answer(phone.step().code)
  await table.answer(phone.step().code)
  expect(table.step()).toEqual({ is: 'no-network' })
  expect(table.maker.ends.map((end) => end.state)).toEqual(['closed'])
  table.maker.online = true
  table.pairer.next()
  expect(await table.answer(phone.step().code)).toMatch(/^PARLOUR1-/)
})

test('a guest that cannot reach the host is told within 10 s, and shows a new code', async () => {
  const phone = await guest()
  phone.pairer.read(await host().answer(phone.offer))
  await pass(Math.min(OPEN_PATIENCE_MS, 10_000))
  expect(phone.onUnreachable).toHaveBeenCalledOnce()
  expect(phone.step().code).not.toBe(phone.offer)
  expect(phone.maker.ends.map((end) => end.state)).toEqual(['closed', 'waiting'])
})

test('the host makes no connection before the camera has been asked for', async () => {
  const table = host()
  let allow!: () => void
  table.pairer.waitFor(new Promise((resolve) => (allow = resolve)))
  await table.answer((await guest()).offer)
  expect(table.maker.ends).toEqual([])
  allow()
  await pass()
  expect(table.step().is).toBe('showing')
})

test('answers that nobody takes up are bounded in number and in time', async () => {
  const table = host()
  for (let count = 0; count < 30; count++) await table.answer((await guest()).offer)
  expect(table.maker.waiting()).toHaveLength(MAX_OPEN_ANSWERS)
  await pass(ANSWER_LIFE_MS)
  expect(table.maker.waiting()).toEqual([])
  expect(table.step()).toEqual({ is: 'scanning' })
})
