import { expect, type Page } from '@playwright/test'

export interface Change {
  /** Null while there is no such element. */
  text: string | null
  /** By the page's own wall clock. */
  atMs: number
}

/** From now on, notes inside the page each time that the element with this test id changes. */
export async function recordChanges(page: Page, testId: string): Promise<() => Promise<Change[]>> {
  const changes = await page.evaluateHandle((testId) => {
    const read = () => document.querySelector(`[data-testid="${testId}"]`)?.textContent ?? null
    const changes: Change[] = []
    let last = read()
    new MutationObserver(() => {
      const text = read()
      if (text !== last) changes.push({ text, atMs: Date.now() })
      last = text
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
    return changes
  }, testId)
  return () => changes.jsonValue()
}

/** Sets a page's wall clock wrong. Call it before the app loads. */
export async function skewClock(page: Page, skewMs: number) {
  await page.addInitScript((skewMs) => {
    const trueNow = Date.now
    Date.now = () => trueNow() + skewMs
    window.Date = new Proxy(Date, {
      construct: (target, args) => Reflect.construct(target, args.length ? args : [Date.now()]),
    })
    Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + skewMs })
  }, skewMs)
}

/** Listens in on a page's data channels, for `expectSpares`. Call it before the app loads. */
export async function listenForSpares(page: Page) {
  await page.addInitScript(() => {
    const create = RTCPeerConnection.prototype.createDataChannel
    RTCPeerConnection.prototype.createDataChannel = function (...args) {
      const channel = create.apply(this, args)
      const agreed = { asked: new Set(), answered: new Set() }
      channel.addEventListener('message', ({ data }) => {
        if (data.startsWith('{"t":"view"')) Object.assign(window, { agreed })
        if (!data.startsWith('{"t":"told"')) return
        const { from, note } = JSON.parse(data)
        if (note.is === 'spare') agreed.asked.add(from)
        if (note.is === 'spare-answer') agreed.answered.add(from)
      })
      return channel
    }
  })
}

/** Waits until a stand-in has agreed a spare each way with so many others, on the link now in use. */
export async function expectSpares(page: Page, others: number) {
  const count = () => page.evaluate('[window.agreed.asked.size, window.agreed.answered.size]')
  await expect.poll(count, 'the spares are agreed').toEqual([others, others])
}
