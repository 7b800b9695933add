import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { ROOT } from '../../scripts/run.js'
import { SAMPLE } from '../games/kit/workbooks'
import { startLauncher } from '../support/server'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

test.afterEach(removeTempFolders)

const env = { ...process.env, CYPRESS_INSTALL_BINARY: '0' }
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

/** Installs `source` in a new folder, far from the checkout, and tries the command there. */
async function expectWorkingCommand(source, { global = false } = {}) {
  const cwd = tempFolder({
    'package.json': '{}',
    'pack.csv': 'Location,Role 1,Role 2\nHarbour,Pilot,Docker\n',
    'pack.xlsx': SAMPLE,
  })
  const place = global ? ['--global', '--prefix', cwd] : []
  run(cwd, 'npm', 'install', ...place, '--prefer-offline', '--no-audit', '--no-fund', source)
  const parlour = join(cwd, global ? 'bin/parlour' : 'node_modules/.bin/parlour')
  const read = (file) => JSON.parse(run(cwd, parlour, 'check-pack', file)).locations
  expect(read('pack.csv')).toEqual([{ name: 'Harbour', roles: ['Pilot', 'Docker'] }])
  expect(read('pack.xlsx')).toContainEqual({ name: 'Café', roles: ['Barista', 'Poet'] })

  const launcher = await startLauncher(['--port', '0'], { command: [parlour], cwd })
  try {
    const html = await (await fetch(launcher.url)).text()
    const script = /src="([^"]+)"/.exec(html)[1]
    for (const path of [script, 'sw.js', 'config.json', 'broker/peerjs/id']) {
      expect((await fetch(new URL(path, launcher.url))).status, path).toBe(200)
    }
  } finally {
    await launcher.stop()
  }
}

test('the package from npm pack gives a working command', async () => {
  const folder = tempFolder()
  const packed = run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)
  await expectWorkingCommand(join(folder, packed.trim().split('\n').at(-1)))
})

const lastCommit = () =>
  `git+${pathToFileURL(ROOT)}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`

test('an install from a git URL gives a working command', async () => {
  await expectWorkingCommand(lastCommit())
})

test('a global install from a git URL gives a working command', async () => {
  await expectWorkingCommand(lastCommit(), { global: true })
})
