// Draws the PNG icons in public/ from public/icon.svg. Run it after changing that file.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import upng from '@pdf-lib/upng'
import { chromium } from '@playwright/test'
import { findChromium } from './programs.js'
import { ROOT } from './run.js'

/** A system that cuts its own shape wants felt to the edge, and the cards within `hand` of the size. */
const ICONS = [
  { file: 'icon-192.png', size: 192 },
  { file: 'icon-512.png', size: 512 },
  { file: 'icon-maskable.png', size: 512, hand: 0.84 },
  { file: 'apple-touch-icon.png', size: 180, hand: 0.95 },
]

/** Enough for five flat colours and their smoothed edges. */
const COLOURS = 32

function withPalette(png) {
  const { decode, encode, toRGBA8 } = upng.default
  const image = decode(png)
  return new Uint8Array(encode(toRGBA8(image), image.width, image.height, COLOURS))
}

const svg = readFileSync(join(ROOT, 'public/icon.svg'), 'utf8')
const browser = await chromium.launch({ executablePath: findChromium() })
try {
  for (const { file, size, hand } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } })
    const uncut = hand ? `#felt { rx: 0 } #hand { transform-origin: center; scale: ${hand} }` : ''
    await page.setContent(`<style>body { margin: 0 } svg { display: block } ${uncut}</style>${svg}`)
    const picture = await page.screenshot({ omitBackground: true })
    writeFileSync(join(ROOT, 'public', file), withPalette(picture))
  }
} finally {
  await browser.close()
}
