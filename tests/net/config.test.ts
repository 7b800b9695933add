import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { brokerOf, fetchConfig, NetConfigSchema } from '../../src/net/config'
import { useFakeTimeouts } from '../support/fakeTimeouts'

const answering = (body: string) => async () => new Response(body)

test('the config that ships is valid', async () => {
  const config = await fetchConfig('', answering(readFileSync('public/config.json', 'utf8')))
  expect(config?.broker).toMatchObject({ secure: true })
})

test.each(['<!doctype html>', '{"version":2,"broker":null}', '{"version":1,"broker":{}}'])(
  'an answer that is no config counts as none: %s',
  async (body) => expect(await fetchConfig('', answering(body))).toBeNull(),
)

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
