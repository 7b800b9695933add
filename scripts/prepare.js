// npm runs this when it packs the project, or installs it from a git URL.
import { ensureBuild, ensurePackages } from './setup.js'

// A plain `npm ci` or `npm install` in a checkout runs it too, and has no use for a build.
const { npm_command: command, INIT_CWD: calledFrom } = process.env
if (!(['ci', 'install'].includes(command) && calledFrom === process.cwd())) {
  ensurePackages()
  ensureBuild()
}
