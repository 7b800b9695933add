import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Plugin } from 'vite'

const KB = 1000
const FIRST_SCREEN_BYTES = 64 * KB
const PRECACHE_BYTES = 1000 * KB

/** The scripts that index.html loads or preloads: the entry, and all that it imports at once. */
function firstScreenFiles(dir: string): string[] {
  const html = readFileSync(join(dir, 'index.html'), 'utf8')
  return [...html.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, url = '']) => join(dir, url))
}

/** Everything in the build: the precache, and the service worker and config.json beside it. */
function allFiles(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? allFiles(join(dir, entry.name)) : [join(dir, entry.name)],
  )
}

/** Returns a line for each budget, and throws if the build in `dir` is over either. */
function checkBudgets(dir: string): string[] {
  const budgets = [
    { name: 'First-screen JavaScript', files: firstScreenFiles(dir), limit: FIRST_SCREEN_BYTES },
    { name: 'Precache', files: allFiles(dir), limit: PRECACHE_BYTES },
  ]
  return budgets.map(({ name, files, limit }) => {
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0)
    const size = `${name}: ${(bytes / KB).toFixed(1)} KB gzipped`
    if (bytes > limit) throw new Error(`${size}, over its budget of ${limit / KB} KB`)
    return `${size}, of ${limit / KB} KB`
  })
}

export function sizeBudgets(): Plugin {
  let report = () => {}
  return {
    name: 'parlour:budgets',
    apply: 'build',
    // Not before: a build that failed earlier has nothing to measure, and its own error to show.
    writeBundle() {
      const { root, build, logger } = this.environment.config
      report = () => logger.info(checkBudgets(resolve(root, build.outDir)).join('\n'))
    },
    // Last of all, when the service worker has been written.
    closeBundle: { order: 'post', sequential: true, handler: () => report() },
  }
}
