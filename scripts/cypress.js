// Runs the one-device journeys in Cypress, and fetches its binary first if need be.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ensureChromium, findChromium } from './programs.js'
import { attempt, run, tool } from './run.js'
import { ensureBuild, ensurePackages, LAUNCHER } from './setup.js'

const cypress = (...args) => tool('cypress/bin/cypress', ...args)

ensurePackages()
run(cypress('install'))
ensureChromium()
ensureBuild()

const launcher = spawn(process.execPath, [LAUNCHER, '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
const [printed] = await once(launcher.stdout, 'data')
const [url] = /http\S+/.exec(printed)
const options = ['--browser', findChromium(), '--config', `baseUrl=${url}`]
process.exitCode = attempt(cypress('run', ...options, ...process.argv.slice(2)))
launcher.kill()
