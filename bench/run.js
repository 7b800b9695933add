// Sets up what the benchmark needs, and runs it where nothing can leave the machine.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ensureChromium } from '../scripts/programs.js'
import { attempt, IS_LINUX_ROOT, npm, ROOT, run, tool } from '../scripts/run.js'
import { ensureBuild, ensurePackages } from '../scripts/setup.js'

const PEERS = join(ROOT, 'bench/peers')

ensurePackages()
ensureChromium()
ensureBuild()
if (!existsSync(join(PEERS, 'node_modules/@boardgame.io/p2p'))) {
  run(npm('ci', '--prefix', PEERS, '--ignore-scripts', '--no-audit', '--no-fund'))
}

const command = tool('tsx/dist/cli.mjs', join(ROOT, 'bench/main.ts'), ...process.argv.slice(2))
const sealed = ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
const canSeal = IS_LINUX_ROOT && attempt([...sealed, 'true'], { stdio: 'ignore' }) === 0
process.exitCode = attempt(canSeal ? [...sealed, ...command] : command, {
  cwd: process.env.INIT_CWD ?? ROOT,
})
