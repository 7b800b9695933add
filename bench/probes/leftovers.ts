import type { CDPSession, Page } from '@playwright/test'

interface Tracked {
  connections: Set<RTCPeerConnection>
  timers: Set<number>
  /** Closes the connection that is in use, and gives the time until another carries a view. */
  breakLink(): Promise<void>
}

export interface Leftovers {
  heapBytes: number
  connections: number
  timers: number
  listeners: number
}

/** Keeps count of a page's open connections and pending timers. Call it before the app loads. */
export async function trackLeftovers(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const connections = new Set<RTCPeerConnection>()
    const timers = new Set<number>()
    const channels = new WeakSet<RTCDataChannel>()
    let live: RTCDataChannel | undefined
    let onView = (): void => {}

    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration)
        connections.add(this)
      }
      override close(): void {
        connections.delete(this)
        super.close()
      }
    }
    const { send } = RTCDataChannel.prototype
    RTCDataChannel.prototype.send = function (this: RTCDataChannel, data: never) {
      if (!channels.has(this)) {
        channels.add(this)
        this.addEventListener('message', ({ data, target }) => {
          if (!String(data).startsWith('{"t":"view"')) return
          live = target as RTCDataChannel
          onView()
        })
      }
      send.call(this, data)
    }

    const { setTimeout: after, setInterval: every, clearTimeout: clear } = window
    const stop = (id: number): void => (timers.delete(id), clear(id))
    const keep = (id: number): number => (timers.add(id), id)
    Object.assign(window, {
      setTimeout(run: () => void, ms: number) {
        const id: number = keep(after(() => (timers.delete(id), run()), ms))
        return id
      },
      setInterval: (run: () => void, ms: number) => keep(every(run, ms)),
      clearTimeout: stop,
      clearInterval: stop,
      tracked: {
        connections,
        timers,
        breakLink: () => new Promise<void>((resolve) => ((onView = resolve), live!.close())),
      } satisfies Tracked,
    })
  })
}

export function breakLink(page: Page): Promise<void> {
  return page.evaluate(() => (window as unknown as { tracked: Tracked }).tracked.breakLink())
}

export async function readLeftovers(page: Page): Promise<Leftovers> {
  const session = await page.context().newCDPSession(page)
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  const { jsEventListeners } = await session.send('Memory.getDOMCounters')
  await session.detach()
  const counts = await page.evaluate(() => {
    const { connections, timers } = (window as unknown as { tracked: Tracked }).tracked
    return { connections: connections.size, timers: timers.size }
  })
  return { heapBytes: usedSize, listeners: jsEventListeners, ...counts }
}

/** The heap of the page's one dedicated worker, which Playwright gives no session for. */
export async function readWorkerHeap(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  const { targetInfos } = await session.send('Target.getTargets')
  const { targetId } = targetInfos.find(({ type }) => type === 'worker')!
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false })
  for (let pass = 0; pass < 3; pass++) await ask(session, sessionId, 'HeapProfiler.collectGarbage')
  const { usedSize } = await ask(session, sessionId, 'Runtime.getHeapUsage')
  await session.detach()
  return usedSize
}

async function ask(session: CDPSession, sessionId: string, method: string) {
  const answer = new Promise<{ usedSize: number }>((resolve, reject) =>
    session.on('Target.receivedMessageFromTarget', function hear({ message }) {
      const { id, result, error } = JSON.parse(message)
      // The worker sends events too, and those have no id.
      if (id === undefined) return
      session.off('Target.receivedMessageFromTarget', hear)
      if (error) reject(new Error(`${method}: ${error.message}`))
      else resolve(result)
    }),
  )
  const message = JSON.stringify({ id: 1, method })
  await session.send('Target.sendMessageToTarget', { sessionId, message })
  return answer
}
