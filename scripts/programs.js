import { createRequire } from 'node:module'
import { join } from 'node:path'
import { attempt, IS_LINUX_ROOT, isProgram, onPath, run, stop, tool } from './run.js'

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
]

/** The setting, else the system's Chromium or Chrome, else the one that Playwright fetched. */
export function findChromium() {
  const fetched = () => createRequire(import.meta.url)('@playwright/test').chromium.executablePath()
  return (
    process.env.PARLOUR_CHROMIUM ||
    CHROMIUM_NAMES.map(onPath).find(Boolean) ||
    CHROMIUM_PLACES.find(isProgram) ||
    [fetched()].find(isProgram)
  )
}

export function findFirefox() {
  return process.env.PARLOUR_FIREFOX || onPath('firefox-esr') || onPath('firefox')
}

function installFromApt(packages) {
  if (!IS_LINUX_ROOT || !onPath('apt-get')) return
  console.log(`Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  attempt(['apt-get', 'update', '-qq'], { env })
  attempt(['apt-get', 'install', '-qq', '-y', '--no-install-recommends', ...packages], { env })
}

/** DejaVu has the Arabic letters, without which the tests of that layout would measure empty boxes. */
const FONTS = ['fonts-liberation', 'fonts-dejavu-core', 'fonts-noto-color-emoji']

export function ensureChromium() {
  if (!findChromium()) installFromApt(['chromium', ...FONTS])
  if (!findChromium()) run(tool('@playwright/test/cli.js', 'install', '--no-shell', 'chromium'))
  if (!isProgram(findChromium())) stop(`There is no browser to run at ${findChromium()}.`)
}

export function ensureFirefox() {
  if (!findFirefox()) installFromApt(['firefox-esr'])
  if (!findFirefox()) stop('Install Firefox, or name it in PARLOUR_FIREFOX.')
}

/** Takes each program's name, with the Debian package that has it. */
export function ensurePrograms(packages) {
  const missing = () => Object.keys(packages).filter((name) => !onPath(name))
  if (missing().length > 0) installFromApt(missing().map((name) => packages[name]))
  if (missing().length > 0) stop(`These tests need ${missing().join(' and ')} on the PATH.`)
}
