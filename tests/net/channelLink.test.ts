import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ChannelLink, LINGER_MS } from '../../src/net/channelLink'
import { fakeChannel } from './fakes'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function open() {
  const { channel, connection } = fakeChannel()
  const link = new ChannelLink(connection, channel)
  const heard: string[] = []
  const listen = () => {
    link.onFrame((frame) => heard.push(frame))
    link.onClose(() => heard.push('closed'))
  }
  const arrive = (...all: unknown[]) => all.forEach((data) => channel.onmessage?.({ data }))
  return { channel, connection, link, heard, listen, arrive }
}

test('a farewell reaches the far end before either connection closes', async () => {
  const [host, guest] = [open(), open()]
  host.listen()
  guest.listen()
  host.link.send('{"t":"bye"}')
  host.link.close()
  host.link.send('{"late":1}')
  expect(host.connection.connectionState).toBe('connected')

  guest.arrive(...host.channel.sent)
  host.channel.onclose!()
  await vi.advanceTimersByTimeAsync(0)
  expect(guest.heard).toEqual(['{"t":"bye"}', 'closed'])
  expect(host.heard).toEqual(['closed'])
  for (const end of [host, guest]) expect(end.connection.connectionState).toBe('closed')
  expect(vi.getTimerCount()).toBe(0)
})

test('a closed link hears nothing more, and does not wait for ever on the far end', async () => {
  const { link, connection, heard, listen, arrive } = open()
  listen()
  link.close()
  arrive('{"flood":1}')
  await vi.advanceTimersByTimeAsync(LINGER_MS)
  expect(heard).toEqual(['closed'])
  expect(connection.connectionState).toBe('closed')
})

test('frames that come before the first listener reach it later, in order', async () => {
  const { heard, listen, arrive } = open()
  arrive('{"n":1}')
  listen()
  arrive('{"n":2}')
  expect(heard).toEqual([])
  await vi.advanceTimersByTimeAsync(0)
  arrive('{"n":3}')
  expect(heard).toEqual(['{"n":1}', '{"n":2}', '{"n":3}'])
})

test('a link that nobody reads cannot be made to hoard frames', () => {
  const { link, arrive } = open()
  arrive(...Array(1000).fill('{}'))
  expect(link.closed).toBe(true)
})

test('a failed connection closes the link once, though its channel says nothing', async () => {
  const { connection, link, heard, listen } = open()
  listen()
  connection.connectionState = 'failed'
  connection.onconnectionstatechange!()
  link.close()
  await vi.runAllTimersAsync()
  expect(heard).toEqual(['closed'])
})

test('a frame that cannot be sent closes the link and throws nothing', () => {
  const { channel, link } = open()
  channel.send = () => {
    throw new Error('The send queue is full')
  }
  link.send('{}')
  expect(link.closed).toBe(true)
})

test('the room sees binary as nonsense', () => {
  const { heard, listen, arrive } = open()
  listen()
  arrive(new ArrayBuffer(4))
  expect(heard).toEqual(['?'])
})
