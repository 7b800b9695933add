import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { ENGLISH } from '../src/language/language.ts'
import { fill } from '../src/language/message.ts'
import { type ConfigFault, readConfig } from '../src/net/config.ts'
import { readEntries } from './messages/read.ts'

/** Vite's config cannot import the virtual module that `tell` would need. */
function inEnglish(fault: ConfigFault): string {
  const message = readEntries(ENGLISH).get(`config-${fault.code}`)?.message ?? fault.code
  return fill(message, fault, { category: () => 'other', show: String })
}

/** Stops a build whose `config.json` would leave every room code dead. */
export function checkedConfig(): Plugin {
  return {
    name: 'parlour:checked-config',
    apply: 'build',
    buildStart() {
      const dir = this.environment.config.publicDir
      const path = join(dir, 'config.json')
      const config = existsSync(path) && readConfig(new TextDecoder().decode(readFileSync(path)))
      if (Array.isArray(config)) this.error(`In ${dir}, ${config.map(inEnglish).join(' ')}`)
    },
  }
}
