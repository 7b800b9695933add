import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { readConfig } from '../src/net/config.ts'

/** Stops a build whose `config.json` would leave every room code dead. */
export function checkedConfig(): Plugin {
  return {
    name: 'parlour:checked-config',
    apply: 'build',
    buildStart() {
      const dir = this.environment.config.publicDir
      const path = join(dir, 'config.json')
      const config = existsSync(path) && readConfig(new TextDecoder().decode(readFileSync(path)))
      if (typeof config === 'string') this.error(`In ${dir}, ${config}`)
    },
  }
}
