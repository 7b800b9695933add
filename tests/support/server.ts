import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { LAUNCHER } from '../../scripts/setup.js'

export interface Launcher {
  /** The address that it printed, with a slash at the end. */
  url: string
  printed: string
  stop(): Promise<void>
}

interface LauncherOptions {
  /** What to run, where that is not the checkout's own build under this Node. */
  command?: string[]
  env?: NodeJS.ProcessEnv
  cwd?: string
}

/** Runs the real `parlour` command, and waits until it is serving. */
export async function startLauncher(
  args = ['--port', '0'],
  { command = [process.execPath, LAUNCHER], env, cwd }: LauncherOptions = {},
): Promise<Launcher> {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    env: { ...process.env, ...env },
    cwd,
  })
  const closed = once(child, 'close')
  const kill = () => child.kill()
  process.once('exit', kill)
  child.once('close', () => process.off('exit', kill))

  let printed = ''
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        printed += text
        if (printed.includes('Ctrl+C')) resolve()
      })
    }
    closed.then(() => reject(new Error(`The launcher ended: ${printed}`)), reject)
  })
  return {
    url: /running at (\S+)/.exec(printed)![1],
    printed,
    async stop() {
      kill()
      await closed
    },
  }
}

const FIRST_PORT = 21_000
const PORTS_PER_WORKER = 100

/**
 * A free port from this worker's own range. The system hands out none so low, so nothing takes it
 * while a test has its server stopped.
 */
export async function reservedPort(worker: number): Promise<number> {
  for (let offset = 0; offset < PORTS_PER_WORKER; offset++) {
    const port = FIRST_PORT + worker * PORTS_PER_WORKER + offset
    const free = await new Promise((resolve) => {
      const probe = createServer().on('error', () => resolve(false))
      probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)))
    })
    if (free) return port
  }
  throw new Error('No port is free for the test server')
}
