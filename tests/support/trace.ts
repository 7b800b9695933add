import type { Browser } from '@playwright/test'

export interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** These two are in microseconds. */
  ts: number
  dur?: number
  tdur?: number
  args: Record<string, unknown>
}

/** Records these kinds of event in all of a browser's pages, until the result is called. */
export async function startTrace(browser: Browser, ...categories: string[]) {
  await browser.startTracing(undefined, { categories: ['-*', ...categories] })
  return async (): Promise<TraceEvent[]> =>
    JSON.parse((await browser.stopTracing()).toString()).traceEvents
}

/** Counts the frames that are drawn until the result is called, the compositor's own too. */
export async function watchFrames(browser: Browser) {
  const stop = await startTrace(browser, 'disabled-by-default-devtools.timeline.frame')
  return async () => {
    const events = await stop()
    // The browser's own toolbar draws too.
    const pages = events.filter(({ args }) => args.name === 'Renderer').map(({ pid }) => pid)
    return events.filter(({ name, pid }) => name === 'DrawFrame' && pages.includes(pid)).length
  }
}
