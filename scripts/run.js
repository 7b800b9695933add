// The scripts here are plain JavaScript with no packages, since they run before any are installed.
import { spawnSync } from 'node:child_process'
import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const IS_LINUX_ROOT = process.platform === 'linux' && process.getuid() === 0

/** Runs a command in the project's folder, and returns its exit code. */
export function attempt([command, ...args], options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options })
  if (error) console.error(`${command} could not be run: ${error.message}`)
  return status ?? 1
}

/** Runs a command, and ends this process if it fails. */
export function run(command, options) {
  const status = attempt(command, options)
  if (status !== 0) process.exit(status)
}

export function stop(message) {
  console.error(message)
  process.exit(1)
}

/** The command line for a script in an installed package. It needs no shell, on any system. */
export function tool(script, ...args) {
  return [process.execPath, join(ROOT, 'node_modules', script), ...args]
}

export function npm(...args) {
  const cli = process.env.npm_execpath
  return cli?.endsWith('npm-cli.js') ? [process.execPath, cli, ...args] : ['npm', ...args]
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.map((folder) => join(folder, name)).find(isProgram)
}
