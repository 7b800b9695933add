import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import express from 'express'

/**
 * Serves the build as GitHub Pages does: under a path, with nothing at the root, no rewrites, and
 * ten minutes of caching. Only `config.json` differs, since it names the test's own broker.
 */
export async function startStaticSite(path: string, brokerUrl: string) {
  const port = Number(new URL(brokerUrl).port)
  const broker = { host: 'localhost', port, path: '/broker', secure: false }
  const server = express()
    .get(`${path}/config.json`, (_request, response) => response.json({ version: 1, broker }))
    .use(path, express.static('dist', { maxAge: 600_000 }))
    .listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${path}/`,
    stop: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  }
}
