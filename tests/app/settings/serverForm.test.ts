import { expect, test } from 'vitest'
import { readServerForm, toServerForm } from '../../../src/app/settings/serverForm'

const PAGE = new URL('https://games.example/parlour/')
const read = (form: object) =>
  readServerForm({ address: 'example.org', key: '', relays: '', ...form }, PAGE)

test.each([
  [' Example.org ', { host: 'example.org', port: 443, path: '/', secure: true }],
  ['example.org:9000/rooms', { host: 'example.org', port: 9000, path: '/rooms', secure: true }],
  ['wss://example.org/', { host: 'example.org', port: 443, path: '/', secure: true }],
  ['http://localhost', { host: 'localhost', port: 80, path: '/', secure: false }],
])('the address "%s" is understood', (address, broker) => {
  expect(read({ address })).toEqual({ config: { version: 1, broker, iceServers: [] } })
})

test('a config comes back from the form as it went in', () => {
  const config = {
    version: 1 as const,
    broker: { host: 'example.org', port: 9000, path: '/rooms', secure: true, key: 'abc' },
    iceServers: [
      { urls: 'stun:example.org' },
      { urls: 'turn:example.org:3478?transport=tcp', username: 'ann', credential: 'two words' },
    ],
  }
  expect(readServerForm(toServerForm(config, PAGE), PAGE)).toEqual({ config })
})

test.each([
  [{ address: '' }, 'address', 'Give an address'],
  [{ address: 'example.org:99999' }, 'address', 'Give an address'],
  [{ address: 'example.org:0' }, 'address', 'The port'],
  [{ address: 'ftp://example.org' }, 'address', 'Give an address'],
  [{ address: 'http://example.org' }, 'address', 'needs it too'],
  [{ key: 'a b' }, 'key', 'The key'],
  [{ key: 'a'.repeat(513) }, 'key', 'too long'],
  [{ relays: 'stun:a.example\n\nexample.org' }, 'relays', 'Line 3: A server address begins'],
  [{ relays: 'turn:example.org ann' }, 'relays', 'Line 1: A TURN server needs'],
  [{ relays: 'stun:example.org\n'.repeat(9) }, 'relays', 'too many'],
])('%o is refused at its field, with the cause', (form, field, cause) => {
  const reading = read(form)
  expect([reading.field, reading.problem()]).toEqual([field, expect.stringContaining(cause)])
})
