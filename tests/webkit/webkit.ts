import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { IS_LINUX_ROOT } from '../../scripts/run.js'
import type { WebDriverSession } from '../journeys/webDriver'
import { SIZES, type Looks } from '../support/browser'
import { reservedPort } from '../support/server'
import { tempFolder } from '../support/tempFolder'

/** Without this, the browser's own toolbar makes its window wider than a phone. */
const SLIM_TOOLBAR = 'toolbar * { min-width: 0; margin: 0; padding: 0 }'
const PAGE_ERROR = /CONSOLE .*ERROR/

/** WebKitGTK's MiniBrowser, on a screen of its own. Playwright drives only its own patched WebKit. */
export class WebKit implements WebDriverSession {
  readonly folder = tempFolder({ '.config/gtk-3.0/gtk.css': SLIM_TOOLBAR })
  #processes: ChildProcess[] = []
  #printed = ''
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

    const args = ['--automation', '--enable-write-console-messages-to-stdout=true']
    const alwaysMatch = { 'webkitgtk:browserOptions': { args } }
    const { sessionId } = await this.send('session', { capabilities: { alwaysMatch } })
    this.#address += `/session/${sessionId}`
    await this.send('window/rect', { x: 0, y: 0, width, height })
  }

  async send(command: string, body: object) {
    const request = { method: 'POST', body: JSON.stringify(body) }
    const { value } = await (await fetch(`${this.#address}/${command}`, request)).json()
    if (value?.error) throw new Error(`${command}: ${value.error}. ${value.message}`)
    return value as never
  }

  savedFile = () =>
    readdirSync(this.folder)
      .filter((name) => /^parlour-.*\d\.json$/.test(name))
      .map((name) => join(this.folder, name))[0]

  /** What the page has logged as an error, or thrown. */
  errors = () => this.#printed.split('\n').filter((line) => PAGE_ERROR.test(line))

  afterStep() {
    const folder = process.env.SHOTS_DIR
    const step = String(++this.#steps).padStart(2, '0')
    if (folder) this.screenshot(join(folder, `webkit-${this.name}-${step}.png`))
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
      env: { PATH: process.env.PATH, DISPLAY: this.#display, ...env },
    })
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => (this.#printed += text))
    }
    this.#processes.push(child)
    return child
  }
}
