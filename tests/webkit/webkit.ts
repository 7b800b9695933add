import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { IS_LINUX_ROOT } from '../../scripts/run.js'
import { inPage } from '../journeys/inPage'
import type { WebDriverSession } from '../journeys/webDriver'
import { SIZES, type Looks } from '../support/browser'
import { expect, test as base } from '../support/fixtures'
import { reservedPort } from '../support/server'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

/** Without this, the browser's own toolbar makes its window wider than a phone. */
const SLIM_TOOLBAR = 'button, entry { min-width: 0; margin: 0; padding: 0 }'
/** A picture waits for what slides or fades in. */
const SETTLE_MS = 500

/**
 * Runs in the page, and gives its errors since the last call. WebDriver here has no way to hear the
 * console, so one that comes while the page loads shows only by what it breaks.
 */
function takeErrors() {
  if (!window['errors']) {
    const note = (error: unknown) => window['errors'].push(String(error))
    window['errors'] = []
    console.error = note
    addEventListener('error', ({ message }) => note(message))
    addEventListener('unhandledrejection', ({ reason }) => note(reason))
    addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective))
  }
  return window['errors'].splice(0)
}

/** WebKitGTK's MiniBrowser, on a screen of its own. Playwright drives only its own patched WebKit. */
class WebKit implements WebDriverSession {
  readonly folder = tempFolder({ '.config/gtk-3.0/gtk.css': SLIM_TOOLBAR })
  readonly errors: string[] = []
  #processes: ChildProcess[] = []
  #address = ''
  #display = ''
  #steps = 0

  /** With `SHOTS_DIR` set, a picture of each step is saved there under this name. */
  constructor(private readonly name: string) {}

  async open(worker: number, { size = 'phone', theme = 'dark' }: Looks) {
    const { width, height } = SIZES[size]
    const screen = this.#start('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`])
    this.#display = `:${String((await once(screen.stdout!, 'data'))[0]).trim()}`
    const port = await reservedPort(worker)
    this.#start('dbus-run-session', ['--', 'WebKitWebDriver', `--port=${port}`], {
      HOME: this.folder,
      LANG: 'en_GB.UTF-8',
      GTK_THEME: `Adwaita:${theme}`,
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      ...(IS_LINUX_ROOT && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }),
    })
    this.#address = `http://127.0.0.1:${port}`
    await expect.poll(() => fetch(`${this.#address}/status`).then(Boolean, () => false)).toBe(true)

    const { sessionId } = await this.send('session', { capabilities: {} })
    this.#address += `/session/${sessionId}`
    const box = { x: 0, y: 0, width, height }
    expect(await this.send('window/rect', box)).toEqual(box)
  }

  async send(command: string, body: object) {
    const request = { method: 'POST', body: JSON.stringify(body) }
    const { value } = await (await fetch(`${this.#address}/${command}`, request)).json()
    if (value?.error) throw new Error(`${command}: ${value.error}. ${value.message}`)
    return value as never
  }

  run = (work: (...args) => unknown, ...args: unknown[]) =>
    this.send('execute/sync', { script: `return ${inPage(work, ...args)}`, args: [] })

  savedFile = () =>
    readdirSync(this.folder)
      .filter((name) => /^parlour-.*\d\.json$/.test(name))
      .map((name) => join(this.folder, name))[0]

  async afterStep() {
    this.errors.push(...(await this.run(takeErrors)))
    const folder = process.env.SHOTS_DIR
    const step = String(++this.#steps).padStart(2, '0')
    if (!folder) return
    await setTimeout(SETTLE_MS)
    this.screenshot(join(folder, `webkit-${this.name}-${step}.png`))
  }

  /** It is taken from the screen, since WebDriver's own hangs. */
  screenshot(path: string) {
    execFileSync('import', ['-display', this.#display, '-window', 'root', path])
  }

  async close() {
    for (const child of this.#processes.reverse()) {
      if (child.exitCode !== null) continue
      process.kill(-child.pid!)
      await once(child, 'exit')
    }
  }

  #start(command: string, args: string[], env: object = {}) {
    const child = spawn(command, args, {
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      env: { PATH: process.env.PATH, DISPLAY: this.#display, ...env },
    })
    this.#processes.push(child)
    return child
  }
}

export const test = base.extend<{ webkit: WebKit }>({
  // It asks for the server, so that the server has taken its port first.
  webkit: async ({ server: _ }, use, testInfo) => {
    const webkit = new WebKit(testInfo.title.replace(/\W+/g, '-').slice(0, 24))
    try {
      const looks = { size: process.env.SHOTS_SIZE, theme: process.env.SHOTS_THEME } as Looks
      await webkit.open(testInfo.parallelIndex, looks)
      await use(webkit)
      if (testInfo.status !== 'passed') webkit.screenshot(testInfo.outputPath('screen.png'))
      expect(webkit.errors).toEqual([])
    } finally {
      await webkit.close()
      removeTempFolders()
    }
  },
})
