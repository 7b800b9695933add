import { existsSync, lstatSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT, run, stop, tool } from './run.js'

export const LAUNCHER = join(ROOT, 'dist-launcher/parlour.js')
const BUILD_INPUTS = [
  'src',
  'public',
  'build',
  'index.html',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
]

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
}

/** The packages in the lock file that `root` lacks, or has in another version. */
export function missingPackages(root) {
  return Object.entries(readJson(join(root, 'package-lock.json')).packages)
    .filter(([path, { optional, devOptional }]) => path !== '' && !optional && !devOptional)
    .filter(
      ([path, { version }]) => readJson(join(root, path, 'package.json'))?.version !== version,
    )
    .map(([path]) => path)
}

export function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Parlour needs Node 20.19 or later, and this is ${process.versions.node}.`)
  }
  const missing = missingPackages(ROOT)
  if (missing.length === 0) return
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    stop(`node_modules is a link, and lacks ${missing[0]}. Run "npm ci" where it points.`)
  }
  console.log('Installing packages…')
  // Said outright, since a global install from a git URL hands its own settings down.
  const here = ['--global=false', '--location=project', '--prefix', ROOT]
  // No package needs its install script, and Cypress's would fetch a large binary.
  run(npm('ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'))
}

/** A folder's own time counts too, since that is what a deleted file changes. */
function lastChangeMs(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) return 0
  const inside = stats.isDirectory() ? readdirSync(path) : []
  return Math.max(stats.mtimeMs, ...inside.map((name) => lastChangeMs(join(path, name))))
}

export function buildIsStale(root) {
  const builtMs = lastChangeMs(join(root, 'dist-launcher/parlour.js'))
  const changed = BUILD_INPUTS.some((input) => lastChangeMs(join(root, input)) > builtMs)
  return changed || !existsSync(join(root, 'dist/index.html'))
}

export function ensureBuild() {
  if (!buildIsStale(ROOT)) return
  // On standard error, which keeps the output of `npm pack --json` readable.
  console.error('Building…')
  const started = new Date()
  run(tool('vite/bin/vite.js', 'build', '--logLevel', 'warn'))
  run(tool('vite/bin/vite.js', 'build', '--config', 'build/launcher.config.ts'))
  // Dated from the start, so that a file saved during the build counts as newer.
  utimesSync(LAUNCHER, started, started)
}
