import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'

/** The font's licence must travel with it, and Vite's own list of licences covers only scripts. */
export function fontLicence(): Plugin {
  return {
    name: 'parlour:font-licence',
    generateBundle() {
      const path = createRequire(import.meta.url).resolve('@fontsource-variable/fraunces/LICENSE')
      this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source: readFileSync(path) })
    },
  }
}
