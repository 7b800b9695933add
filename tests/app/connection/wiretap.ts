import type { Page } from '@playwright/test'

interface Wiretap {
  /** Connections that the page has made and not closed. */
  connections: Set<RTCPeerConnection>
  /** The channel on which the host last sent a whole view, and its connection. */
  live?: { channel: RTCDataChannel; connection: RTCPeerConnection; hasSpare: boolean }
  /** While set, every channel is closed as it opens. */
  blocked?: boolean
  /** Resolves once a live link other than this one has agreed its spare. */
  spareReady(other?: object): Promise<void>
}

declare global {
  interface Window {
    wiretap: Wiretap
  }
}

/** Lets a test see, and cut, the real connections that a page makes. */
export function tapWires(page: Page) {
  return page.addInitScript(() => {
    const waiting = new Set<() => void>()
    const wiretap: Wiretap = (window.wiretap = {
      connections: new Set(),
      spareReady: (other) =>
        new Promise((resolve) => {
          const look = () => {
            if (wiretap.live === other || !wiretap.live?.hasSpare) return
            waiting.delete(look)
            resolve()
          }
          waiting.add(look)
          look()
        }),
    })
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config?: RTCConfiguration) {
        super(config)
        wiretap.connections.add(this)
      }
      override close() {
        wiretap.connections.delete(this)
        super.close()
      }
      override createDataChannel(label: string, options?: RTCDataChannelInit) {
        const channel = super.createDataChannel(label, options)
        const link = { channel, connection: this, hasSpare: false }
        channel.addEventListener('open', () => wiretap.blocked && channel.close())
        channel.addEventListener('message', ({ data }) => {
          if (data.startsWith('{"t":"view"')) wiretap.live = link
          if (!data.includes('"spare-answer"')) return
          link.hasSpare = true
          setTimeout(() => waiting.forEach((look) => look()))
        })
        return channel
      }
    }
  })
}

export const openConnections = (page: Page) => page.evaluate(() => window.wiretap.connections.size)

/** Cuts a guest's link, and waits until another is live and has a spare of its own. */
export function cutLink(guest: Page, times = 1) {
  return guest.evaluate(async (times) => {
    for (let cut = 0; cut < times; cut++) {
      await window.wiretap.spareReady()
      const { live } = window.wiretap
      live!.channel.close()
      await window.wiretap.spareReady(live)
    }
  }, times)
}

/** Cuts a guest's link and lets no other open, until the result is called. */
export async function cutOff(guest: Page) {
  await guest.evaluate(() => {
    window.wiretap.blocked = true
    window.wiretap.live!.channel.close()
  })
  return () => guest.evaluate(() => void (window.wiretap.blocked = false))
}
