import type { Page } from '@playwright/test'
import { startTrace, type TraceEvent } from '../../tests/support/trace'

const LONG_MS = 50
const MARK = 'watched'

export interface Task {
  atMs: number
  ms: number
  /** The part of it in which its thread had a core. The throttle's own spinning counts. */
  runningMs: number
  /** The browser's name for whatever began it. */
  source: string
}

export interface Tasks {
  /** Of scripts, styles, layouts and paints. */
  longTasks: Task[]
  longestMs: number
  /** The garbage collector's own, which it begins when it sees fit. */
  longCollections: Task[]
  /** Animations that the compositor could not run by itself. */
  mainThreadAnimations: number
}

function isRefused({ name, args }: TraceEvent): boolean {
  return name === 'Animation' && Boolean(Object(args.data).compositeFailed)
}

/**
 * Watches a page's main thread until the result is called. It reads a trace, because the Long Tasks
 * API passes over a frame in which no script ran.
 */
export async function watchTasks(page: Page): Promise<() => Promise<Tasks>> {
  const browser = page.context().browser()!
  const stop = await startTrace(browser, 'toplevel', 'blink.user_timing', 'blink.animations')
  await page.evaluate((name) => void performance.mark(name), MARK)
  return async () => {
    const events = await stop()
    const mark = events.find(({ name }) => name === MARK)!
    const own = events.filter(
      ({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > mark.ts,
    )
    const tasks = own
      .filter(({ name }) => name.endsWith('::RunTask'))
      .map(({ ts, dur = 0, tdur = 0, args }) => ({
        atMs: Math.round((ts - mark.ts) / 1000),
        ms: Math.round(dur / 1000),
        runningMs: Math.round(tdur / 1000),
        source: String(args.src_file),
      }))
    if (tasks.length === 0) throw new Error('The trace holds no tasks')
    const isCollection = ({ source }: Task): boolean => source.includes('v8/src/heap/')
    const isLong = ({ ms }: Task): boolean => ms > LONG_MS
    const pageTasks = tasks.filter((task) => !isCollection(task))
    return {
      longTasks: pageTasks.filter(isLong),
      longestMs: pageTasks.reduce((most, { ms }) => Math.max(most, ms), 0),
      longCollections: tasks.filter(isCollection).filter(isLong),
      mainThreadAnimations: own.filter(isRefused).length,
    }
  }
}
