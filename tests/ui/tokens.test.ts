import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'

const css = readFileSync('src/ui/tokens.css', 'utf8')
const SURFACES = ['bg', 'surface', 'surface-raised', 'well']
const TEXTS = ['text', 'text-muted', 'brass', 'danger', 'warning', 'good']

/** The first colour under this name: the light theme's, or the dark theme's. */
function colour(name: string, side: number, source = css) {
  const found = new RegExp(`--${name}: ([^;]+);`).exec(source)![1].match(/#\w+/g)!
  return found[side] ?? found[0]
}

function luminance(hex: string) {
  const pairs = hex.length === 4 ? [...hex.slice(1)].map((c) => c + c) : hex.match(/\w\w/g)!
  const [r, g, b] = pairs
    .map((pair) => parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
  return 0.2126 * r + 0.7152 * g + 0.0722 * b
}

function expectContrast(front: string, back: string, least = 4.5) {
  const [dark, light] = [luminance(front), luminance(back)].sort((a, b) => a - b)
  expect((light + 0.05) / (dark + 0.05), `${front} on ${back}`).toBeGreaterThanOrEqual(least)
}

describe.each([
  ['light', 0, 'accent-on-paper'],
  ['dark', 1, 'accent-on-felt'],
])('the %s theme', (_, side, accentText) => {
  const surfaces = SURFACES.map((name) => colour(name, side))

  test('every text colour meets AA on every surface, and on paper', () => {
    for (const text of TEXTS) {
      for (const surface of surfaces) expectContrast(colour(text, side), surface)
      expectContrast(colour(text, 0), colour('paper', side))
    }
    expectContrast(colour('on-brass', side), colour('brass', side))
    expectContrast(colour('on-brass-face', side), colour('brass-face', side))
  })

  test('outlines and the focus ring stand out from every surface', () => {
    for (const surface of surfaces) {
      expectContrast(colour('line-strong', side), surface, 3)
      expectContrast(colour('focus', side), surface, 3)
    }
  })

  test.each(['crimson', 'amber', 'teal'])('%s is legible as text and under text', (accent) => {
    const block = css.slice(css.indexOf(`[data-accent='${accent}']`))
    expectContrast(colour('on-accent', side, block), colour('accent', side, block))
    expectContrast(colour('accent-on-paper', side, block), colour('paper', side))
    for (const surface of surfaces) expectContrast(colour(accentText, side, block), surface)
  })
})

test('twenty players have twenty colours, each with a legible number', () => {
  const colours = Array.from({ length: 20 }, (_, index) => colour(`player-${index + 1}`, 0))
  expect(new Set(colours).size).toBe(20)
  for (const each of colours) expectContrast(colour('on-player', 0), each)
})
