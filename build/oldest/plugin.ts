import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'
import { lacking, TARGET, type Use } from './browsers.ts'
import { OPTIONAL } from './optional.ts'
import { readScript } from './script.ts'
import { readStyle } from './style.ts'

/** A line for each thing in a built file that one of the oldest browsers lacks. */
export function tooNewIn(file: string, text: string): string[] {
  const found = new Set<string>()
  const use: Use = (name, feature) => {
    const browsers = feature && !OPTIONAL.has(name) ? lacking(feature) : []
    if (browsers.length > 0) found.add(`${file} uses ${name}, which ${browsers.join(', ')} lacks`)
  }
  try {
    if (file.endsWith('.css')) readStyle(text, use)
    else readScript(text, use)
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    found.add(`${file} has syntax that is too new: ${error.message}`)
  }
  return [...found]
}

function checkBuild(dir: string): void {
  const problems = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|css)$/.test(file))
    .flatMap((file) => tooNewIn(file, readFileSync(join(dir, file), 'utf8')))
  if (problems.length === 0) return
  const advice = 'Do without it, or test for it and list it in build/oldest/optional.ts.'
  throw new Error(['The oldest browsers cannot run this build.', ...problems, advice].join('\n'))
}

/** Builds for the oldest browsers, and checks the result, since a bundler lowers only syntax. */
export function oldestBrowsers(): Plugin {
  let check = () => {}
  return {
    name: 'parlour:oldest-browsers',
    apply: 'build',
    config: () => ({ build: { target: TARGET, cssTarget: TARGET } }),
    writeBundle() {
      const { root, build } = this.environment.config
      check = () => checkBuild(resolve(root, build.outDir))
    },
    // Last of all, when the service worker has been written.
    closeBundle: { order: 'post', sequential: true, handler: () => check() },
  }
}
