// Usage: node scripts/test.js SUITE[,SUITE…] [arguments for the test runner]
// Sets up what each suite needs, runs it, and ends on the totals.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureChromium, ensureFirefox, ensurePrograms } from './programs.js'
import { attempt, IS_LINUX_ROOT, ROOT, stop, tool } from './run.js'
import { ensureBuild, ensurePackages } from './setup.js'

const REPORTS = join(ROOT, 'test-results/reports')
const [names, ...args] = process.argv.slice(2)

/**
 * Gives a command a network of its own, with only loopback, so that nothing can leave the machine.
 * It gets its own mounts too, so the names of the namespaces that it makes die with it.
 */
function sealed(command) {
  const setup = 'ip link set lo up && mkdir -p /run/netns && mount -t tmpfs none /run/netns'
  return ['unshare', '--net', '--mount', 'sh', '-c', `${setup} && exec "$@"`, 'sh', ...command]
}

function canSeal() {
  if (!IS_LINUX_ROOT || attempt(['unshare', '--net', '--mount', 'true']) !== 0) return false
  ensurePrograms({ ip: 'iproute2' })
  return true
}

function needNamespaces() {
  if (!canSeal()) stop('These tests make network namespaces, which takes root on Linux.')
}

function readReport(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
}

function vitest(report) {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`]
  const status = attempt(tool('vitest/vitest.mjs', 'run', ...reporters, ...args))
  const { numPassedTests = 0, numFailedTests = 0 } = readReport(report)
  return { status, passed: numPassedTests, failed: numFailedTests }
}

function playwright(project, report, { seal }) {
  const namesFile = args.some((arg) => arg.includes('.spec') || arg.startsWith('tests/'))
  const env = {
    PARLOUR_WORKERS: namesFile ? '1' : '2',
    ...process.env,
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  }
  const options = [`--project=${project}`, '--reporter=list,json']
  const command = tool('@playwright/test/cli.js', 'test', ...options, ...args)
  const status = attempt(seal ? sealed(command) : command, { env })
  const { expected = 0, unexpected = 0 } = readReport(report).stats ?? {}
  return { status, passed: expected, failed: unexpected }
}

const SUITES = {
  unit: vitest,
  browser(report) {
    ensureChromium()
    ensureBuild()
    return playwright('browser', report, { seal: canSeal() })
  },
  network(report) {
    needNamespaces()
    ensureChromium()
    ensureBuild()
    return playwright('network', report, { seal: true })
  },
  webkit(report) {
    ensurePrograms({
      WebKitWebDriver: 'webkit2gtk-driver',
      Xvfb: 'xvfb',
      'dbus-run-session': 'dbus-x11',
      import: 'imagemagick',
    })
    ensureBuild()
    return playwright('webkit', report, { seal: canSeal() })
  },
  firefox(report) {
    needNamespaces()
    ensureChromium()
    ensureFirefox()
    ensureBuild()
    return playwright('firefox', report, { seal: true })
  },
  stress(report) {
    needNamespaces()
    ensurePrograms({ vde_switch: 'vde-switch', wirefilter: 'vde-wirefilter', ping: 'iputils-ping' })
    ensureChromium()
    ensureBuild()
    return playwright('stress', report, { seal: true })
  },
  screenshots(report) {
    ensureChromium()
    ensureBuild()
    return playwright('screenshots', report, { seal: canSeal() })
  },
  package(report) {
    return playwright('package', report, { seal: false })
  },
}

ensurePackages()
mkdirSync(REPORTS, { recursive: true })
const total = { passed: 0, failed: 0 }
for (const name of names.split(',')) {
  const report = join(REPORTS, `${name}.json`)
  rmSync(report, { force: true })
  const { status, passed, failed } = SUITES[name](report)
  total.passed += passed
  // A runner that broke outside any test has still failed.
  total.failed += status === 0 ? failed : Math.max(failed, 1)
}
console.log(`\n${total.passed} passed, ${total.failed} failed`)
process.exitCode = total.failed === 0 ? 0 : 1
