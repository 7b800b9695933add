import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import type { Page } from '@playwright/test'
import { UNREACHABLE } from '../../support/faults'
import { test as base } from '../../support/fixtures'

export interface BrokerLine {
  /** Everything from the broker takes this long, its first word included. */
  delayMs: number
  /** Has a device reach the test's broker by this line. For `before`. */
  use(page: Page): Promise<unknown>
  /** The sockets that are open now carry nothing more, and neither end is told. */
  goDead(): void
  sockets(): number
}

/** A TCP relay in front of the real broker. */
export const test = base.extend<{ line: BrokerLine }>({
  line: async ({ server, faults }, use) => {
    const pairs: { ends: Socket[]; dead: boolean }[] = []
    const relay = createServer((page) => {
      const broker = connect(Number(new URL(server.url).port), '127.0.0.1')
      const pair = { ends: [page, broker], dead: false }
      pairs.push(pair)
      const later = (step: () => void) => setTimeout(() => pair.dead || step(), line.delayMs)
      page.on('data', (data) => pair.dead || broker.write(data))
      page.on('close', () => pair.dead || broker.destroy())
      broker.on('data', (data) => later(() => page.write(data)))
      broker.on('close', () => later(() => page.destroy()))
      for (const end of pair.ends) end.on('error', () => {})
    }).listen(0, '127.0.0.1')
    await once(relay, 'listening')
    const { port } = relay.address() as AddressInfo
    const broker = { host: '127.0.0.1', port, path: '/broker', secure: false }
    const line: BrokerLine = {
      delayMs: 0,
      use: (page) =>
        page
          .context()
          .route('**/config.json', (route) => route.fulfill({ json: { version: 1, broker } })),
      goDead: () => pairs.forEach((pair) => (pair.dead = true)),
      sockets: () => pairs.length,
    }
    faults.allow(UNREACHABLE)
    faults.allow(new RegExp(`ws://127.0.0.1:${port}/`))
    await use(line)
    for (const { ends } of pairs) for (const end of ends) end.destroy()
    relay.close()
  },
})
