import { spawnSync } from 'node:child_process'
import { on, once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { WebSocket } from 'ws'
import { LAUNCHER } from '../../scripts/setup.js'
import { expect, test } from '../support/fixtures'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

test.afterEach(removeTempFolders)

const parlour = (...args) =>
  spawnSync(process.execPath, ['--no-warnings', LAUNCHER, ...args], { encoding: 'utf8' })

/** Unlike `fetch`, sends the path exactly as it is written. */
async function statusOf(url, path, headers = {}) {
  const [response] = await once(get(url, { path, headers, agent: false }), 'response')
  response.resume()
  return response.statusCode
}

async function register(url, id) {
  const socket = new WebSocket(`${url}broker/peerjs?key=peerjs&id=${id}&token=${id}`)
  const messages = on(socket, 'message')
  const next = async () => JSON.parse((await messages.next()).value[0])
  expect(await next()).toEqual({ type: 'OPEN' })
  return { socket, next, send: (message) => socket.send(JSON.stringify(message)) }
}

test('it prints its help and its version', () => {
  expect(parlour('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--lan') })
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(parlour('--version')).toMatchObject({ status: 0, stdout: `${version}\n` })
})

test('a port in use, or a missing build, gets one clear sentence', ({ server }) => {
  const { port } = new URL(server.url)
  expect(parlour('--port', port)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Stop what uses it, or choose another port with --port.\n`,
  })
  expect(parlour('--dir', join(tempFolder(), 'none'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no build in .*\n$/),
  })
})

test('config.json names its own broker and no outside server', async ({ server }) => {
  const response = await fetch(`${server.url}config.json`)
  expect(response.headers.get('cache-control')).toBe('no-store')
  expect(await response.json()).toEqual({
    version: 1,
    broker: { sameOrigin: true, path: '/broker' },
    iceServers: [],
  })
})

test('only files with a hash in their name may be cached', async ({ server }) => {
  const page = await fetch(server.url)
  expect(page.headers.get('cache-control')).toBe('no-cache')
  const script = await fetch(new URL(/src="([^"]+)"/.exec(await page.text())[1], server.url))
  expect(script.headers.get('cache-control')).toContain('immutable')
  expect(script.headers.get('content-type')).toContain('javascript')
})

test('it serves nothing outside the build, and outlives bad requests', async ({ server }) => {
  for (const path of ['/../package.json', '/%2e%2e/package.json', '/%', '/%00', '/broker/%/id']) {
    expect([400, 403, 404], path).toContain(await statusOf(server.url, path))
  }
  expect(await statusOf(server.url, '/', { range: 'bytes=9-2' })).toBe(416)
  expect(await statusOf(server.url, '/')).toBe(200)
})

test('the broker goes on introducing devices after one sends rubbish', async ({ server }) => {
  const [host, guest, noisy] = await Promise.all(
    ['host', 'guest', 'noisy'].map((id) => register(server.url, id)),
  )
  for (const text of ['{', 'null', '7', '[]', '{"type":"NONE"}']) noisy.socket.send(text)
  noisy.send({ type: 'OFFER', dst: { toString: 0 } })
  // This one is answered by the timer that would have choked on the one before.
  noisy.send({ type: 'OFFER', dst: 'nobody' })
  expect(await noisy.next()).toMatchObject({ type: 'EXPIRE', src: 'nobody' })
  noisy.socket.send('x'.repeat(70_000))
  await once(noisy.socket, 'close')
  await once(new WebSocket(`${server.url}elsewhere`), 'error')

  guest.send({ type: 'OFFER', dst: 'host', payload: 'hello' })
  expect(await host.next()).toEqual({ type: 'OFFER', src: 'guest', dst: 'host', payload: 'hello' })
  for (const { socket } of [host, guest]) socket.close()
})

test('check-pack prints a good pack, and fails on a bad one', () => {
  const folder = tempFolder({ 'good.csv': 'Harbour,Pilot,Docker\nMill,Miller\n', 'bad.json': '{' })
  const good = parlour('check-pack', join(folder, 'good.csv'))
  expect(good.status).toBe(0)
  expect(JSON.parse(good.stdout).locations[0]).toMatchObject({ roles: ['Pilot', 'Docker'] })
  expect(parlour('check-pack', join(folder, 'bad.json'))).toMatchObject({ status: 1, stdout: '' })
})

test('a malformed config.json is refused by the launcher and by the build, with its fault', () => {
  const dir = tempFolder({ 'index.html': '', 'config.json': '{"version":1,"broker":{}}' })
  const build = `import { build } from 'vite'; await build({ publicDir: ${JSON.stringify(dir)}, build: { write: false } })`
  const built = spawnSync(process.execPath, ['--input-type=module', '--eval', build], {
    encoding: 'utf8',
  })
  for (const { status, stderr } of [parlour('--dir', dir, '--port', '0'), built]) {
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('config.json has no “broker.host”'),
    ])
  }
})
