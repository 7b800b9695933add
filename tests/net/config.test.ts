import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { tell } from '../../src/language/t'
import { brokerOf, fetchConfig, NetConfigSchema } from '../../src/net/config'
import { useFakeTimeouts } from '../support/fakeTimeouts'

const answering = (body: string) => async () => new Response(body)

test('the config that ships is valid', async () => {
  const config = await fetchConfig('', answering(readFileSync('public/config.json', 'utf8')))
  expect(config?.broker).toMatchObject({ secure: true })
})

test('a web page or a missing file counts as no config', async () => {
  expect(await fetchConfig('', answering('<!doctype html>'))).toBeNull()
  expect(await fetchConfig('', async () => new Response('Not found', { status: 404 }))).toBeNull()
})

test.each([
  ['{"version":1,"broker":null,}', 'config.json is not valid JSON'],
  ['', 'config.json is not valid JSON'],
  ['7', 'config.json must hold one object'],
  ['{"version":2,"broker":null}', 'config.json has an impossible “version”'],
  ['{"version":1,"broker":{}}', 'config.json has no “broker.host”'],
  [
    '{"version":1,"broker":{"host":"a.test","port":"443","path":"/","secure":true}}',
    '“broker.port”. The port is a whole number',
  ],
])('the malformed config %s is named with its fault', async (body, fault) => {
  const faults = await fetchConfig('', answering(body))
  expect(faults.map((one) => tell('config', one)).join(' ')).toContain(fault)
})

test('a site that does not answer holds nobody up for 2 s', async () => {
  useFakeTimeouts()
  const config = fetchConfig(
    '',
    (_url, init) => new Promise((_, reject) => init!.signal!.addEventListener('abort', reject)),
  )
  await vi.advanceTimersByTimeAsync(1999)
  expect(await config).toBeNull()
})

test('a broker on the same origin takes the page’s host, port and security', () => {
  const config = v.parse(NetConfigSchema, { version: 1, broker: { sameOrigin: true, path: '/b' } })
  expect(brokerOf(config, new URL('https://example.test/app/'))).toEqual({
    host: 'example.test',
    port: 443,
    path: '/b',
    secure: true,
  })
  expect(brokerOf(config, new URL('http://localhost:81/'))).toMatchObject({
    port: 81,
    secure: false,
  })
})

test('a server that would make every connection throw is refused', () => {
  const isValid = (server: object) =>
    v.is(NetConfigSchema, { version: 1, broker: null, iceServers: [server] })
  expect(isValid({ urls: 'turn:example.test' })).toBe(false)
  expect(isValid({ urls: 'https://example.test' })).toBe(false)
  expect(isValid({ urls: ['turn:example.test'], username: 'a', credential: 'b' })).toBe(true)
})
