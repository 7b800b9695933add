import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type BrowserContext, type Page } from '@playwright/test'
import { contextOptions, launchOptions, type Looks } from '../../support/browser'
import type { Faults } from '../../support/faults'
import { tempFolder } from '../../support/tempFolder'
import { Camera } from './camera'
import { listenForSpares } from './probes'
import type { Port } from './wifi'

export interface DeviceOptions extends Looks {
  /** Without the grant, the browser hides its address behind an mDNS name. */
  cameraGranted?: boolean
  /** Runs before the app loads. */
  before?: (page: Page) => Promise<unknown>
}

/** A Chromium of its own, with its own profile, camera and network namespace. */
export class Device {
  page!: Page
  readonly camera: Camera
  #folder = tempFolder()
  #context: BrowserContext | undefined

  constructor(
    readonly port: Port,
    private readonly options: DeviceOptions,
    private readonly app: { url: string; faults: Faults },
  ) {
    this.camera = new Camera(join(this.#folder, 'camera.y4m'))
  }

  /** Starts the browser on the profile that it had before, and opens the app. */
  async start() {
    const { cameraGranted = true, before, ...looks } = this.options
    const { executablePath, args } = launchOptions([
      // The launcher's certificate is self-made. This stands in for a trusted one.
      '--ignore-certificate-errors',
      `--use-file-for-fake-video-capture=${this.camera.path}`,
    ])
    const { permissions, ...screen } = contextOptions(looks)
    this.#context = await chromium.launchPersistentContext(join(this.#folder, 'profile'), {
      ...screen,
      permissions: permissions.filter((name) => cameraGranted || name !== 'camera'),
      baseURL: this.app.url,
      executablePath: this.#wrap(executablePath!),
      args: args!.filter((arg) => arg !== '--allow-loopback-in-peer-connection'),
    })
    this.app.faults.watch(this.#context, this.app.url)
    this.page = this.#context.pages()[0]
    await listenForSpares(this.page)
    await before?.(this.page)
    await this.page.goto(this.app.url)
  }

  /** Stops the page, its worker and its network code, as a locked phone does. */
  freeze() {
    this.#signal('SIGSTOP')
  }

  thaw() {
    this.#signal('SIGCONT')
  }

  /** A crash: the page gets no chance to save or to say goodbye. */
  async kill() {
    const context = this.#context
    if (!context) return
    const closed = new Promise((resolve) => context.once('close', resolve))
    this.#signal('SIGKILL')
    this.#context = undefined
    await closed
  }

  #signal(signal: NodeJS.Signals) {
    if (!this.#context) return
    // Playwright starts the browser as the leader of a process group.
    process.kill(-Number(readFileSync(join(this.#folder, 'pid'), 'utf8')), signal)
  }

  /** Playwright talks to the browser over a pipe, which crosses into the namespace with it. */
  #wrap(browser: string): string {
    const path = join(this.#folder, 'browser')
    const script = [
      '#!/bin/sh',
      `echo $$ > '${this.#folder}/pid'`,
      // A browser that is killed leaves its temporary files.
      `export TMPDIR='${this.#folder}'`,
      `exec ip netns exec ${this.port.name} '${browser}' "$@"`,
    ]
    writeFileSync(path, script.join('\n'), { mode: 0o755 })
    return path
  }
}
