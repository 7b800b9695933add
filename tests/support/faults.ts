import type { BrowserContext } from '@playwright/test'

/** What the browser itself logs when a server is out of reach. A page cannot keep it quiet. */
export const UNREACHABLE =
  /net::ERR_(CONNECTION_|INTERNET_DISCONNECTED|ADDRESS_UNREACHABLE|NETWORK_CHANGED|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED|FAILED)|WebSocket connection to .* failed|when fetching the script/

/** Collects what no test may cause: console errors, uncaught errors, requests to other origins. */
export class Faults {
  #seen: string[] = []
  #allowed: RegExp[] = []

  /** `origins` are the addresses of the servers that this device may talk to. */
  watch(context: BrowserContext, ...origins: string[]) {
    const hosts = origins.map((origin) => new URL(origin).host)
    const check = (address: string) => {
      const url = new URL(address)
      if (/^(http|ws)/.test(url.protocol) && !hosts.includes(url.host)) {
        this.#seen.push(`Request to another origin: ${address}`)
      }
    }
    context.on('request', (request) => check(request.url()))
    context.on('page', (page) => page.on('websocket', (socket) => check(socket.url())))
    context.on('weberror', (thrown) => {
      this.#seen.push(`Uncaught: ${thrown.error().stack || thrown.error().message}`)
    })
    context.on('console', (message) => {
      if (message.type() !== 'error') return
      this.#seen.push(`Console error: ${message.text()} (${message.location().url})`)
    })
  }

  allow(pattern: RegExp) {
    this.#allowed.push(pattern)
  }

  list(): string[] {
    return this.#seen.filter((fault) => !this.#allowed.some((pattern) => pattern.test(fault)))
  }
}
