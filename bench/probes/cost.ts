import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from '@playwright/test'
import { rounded } from '../statistics'

/** A thread takes its counts with it when it ends, so they are read this often. */
const SAMPLE_MS = 1000

export interface Cost {
  cpuMs: number
  wakeUps: number
  /** That reached the disk, with whatever the database writes for its own safety. */
  storedBytes: number
  /** The CPU time by process and thread, the most first. */
  threads: Record<string, number>
}

interface Counts {
  cpuMs: number
  wakeUps: number
}

interface Process {
  id: number
  type: string
}

/** Empty for a thread or process that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

function field(text: string, name: string): string {
  return new RegExp(`^${name}:\\s*(.*)`, 'm').exec(text)?.[1] ?? ''
}

function sample(processes: Process[], into: Map<string, Counts & { name: string }>): void {
  for (const { id, type } of processes) {
    if (!read(`/proc/${id}/status`)) continue
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      const [status, times] = ['status', 'schedstat'].map((file) =>
        read(`/proc/${id}/task/${thread}/${file}`),
      )
      if (!status || !times) continue
      into.set(thread, {
        name: `${type}: ${thread === String(id) ? 'main' : field(status, 'Name')}`,
        cpuMs: parseInt(times) / 1e6,
        wakeUps: Number(field(status, 'voluntary_ctxt_switches')),
      })
    }
  }
}

function storedBy(processes: Process[]): number {
  return processes.reduce((sum, { id }) => sum + +field(read(`/proc/${id}/io`), 'write_bytes'), 0)
}

/** What all of a browser's processes spend in this long, by Linux's own counts. */
export async function costOf(browser: Browser, ms: number): Promise<Cost> {
  const session = await browser.newBrowserCDPSession()
  const { processInfo: processes } = await session.send('SystemInfo.getProcessInfo')
  await session.detach()
  await sleep(SAMPLE_MS)

  const before = new Map<string, Counts & { name: string }>()
  sample(processes, before)
  const [after, stored, began] = [new Map(before), storedBy(processes), performance.now()]
  for (let at = SAMPLE_MS; at <= ms; at += SAMPLE_MS) {
    await sleep(began + at - performance.now())
    sample(processes, after)
  }

  const byName = new Map<string, number>()
  let wakeUps = 0
  for (const [thread, { name, ...counts }] of after) {
    byName.set(name, (byName.get(name) ?? 0) + counts.cpuMs - (before.get(thread)?.cpuMs ?? 0))
    wakeUps += counts.wakeUps - (before.get(thread)?.wakeUps ?? 0)
  }
  const threads = [...byName].sort(([, one], [, other]) => other - one)
  return {
    cpuMs: Math.round(threads.reduce((sum, [, ms]) => sum + ms, 0)),
    wakeUps,
    storedBytes: storedBy(processes) - stored,
    threads: Object.fromEntries(
      threads.filter(([, ms]) => ms >= 1).map(([name, ms]) => [name, rounded(ms, 0)]),
    ),
  }
}
