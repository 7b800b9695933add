// npm runs this when it packs the project, links it, or installs it from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'
import { ensureBuild, ensurePackages } from './setup.js'

const { env } = process
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global'
const isInGitClone = env._PACOTE_NO_PREPARE_ !== undefined
const isPlainInstall = ['ci', 'install'].includes(env.npm_command) && env.INIT_CWD === process.cwd()

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone, and hands `--global` down by
 * mistake. That leaves a link to the clone where the package is about to be unpacked, and the
 * package would vanish with the clone. This puts the empty folder back.
 */
function undoGlobalLink() {
  const lib = process.platform === 'win32' ? '' : 'lib'
  const target = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name)
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()
  if (!isLink || realpathSync(target) !== realpathSync(ROOT)) return
  unlinkSync(target)
  mkdirSync(target)
}

if (isGlobal && isInGitClone) undoGlobalLink()

// Someone who only installs a checkout's packages has no use for a build yet.
if (isGlobal || !isPlainInstall) {
  ensurePackages()
  ensureBuild()
}
