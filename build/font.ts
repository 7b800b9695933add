import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const FOLDER = fileURLToPath(new URL('../node_modules/.cache/parlour-font', import.meta.url))

/** Headings and buttons ask for 620 to 700. Any range of weights, however narrow, doubles the size. */
const WEIGHT = 650

const span = (from: number, to: number): string =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index))

/** What is kept of each of Fontsource's files. src/ui/base.css gives the second one's range too. */
const LETTERS = {
  // Less the bare accents, fractions and printers' signs, which no heading or name needs.
  latin: span(0x20, 0x22ff).replace(/[¤¦¨¬¯´¶¸ˆ˚˜¼½¾⁄∕]/g, ''),
  // Latin Extended-A, and Romanian's letters with a comma below.
  'latin-ext': span(0x100, 0x17f) + span(0x218, 0x21b),
}

function readFromPackage(file: string): Buffer {
  const { resolve } = createRequire(import.meta.url)
  return readFileSync(resolve(`@fontsource-variable/fraunces/${file}`))
}

/** Cuts the display face down to what is used, and gives the styles its files under `@font/`. */
export function displayFont(): Plugin {
  return {
    name: 'parlour:display-font',
    config: () => ({ resolve: { alias: { '@font': FOLDER } } }),
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true })
      for (const [name, letters] of Object.entries(LETTERS)) {
        const whole = readFromPackage(`files/fraunces-${name}-wght-normal.woff2`)
        const cut = await subsetFont(whole, letters, { variationAxes: { wght: WEIGHT } })
        writeFileSync(join(FOLDER, `fraunces-${name}.woff2`), cut)
      }
    },
    // The font's licence must travel with it, and Vite's own list of licences covers only scripts.
    generateBundle() {
      const source = readFromPackage('LICENSE')
      this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source })
    },
  }
}
