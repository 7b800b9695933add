import { expect, type Page } from '@playwright/test'

/** The texts that reach past the screen's sides, or past a box that hides what overflows it. */
export function clippedTexts(): string[] {
  const clipped: string[] = []
  const root = document.querySelector('dialog[open]') ?? document.body
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement!
    const isUnseen = parent.closest('.visually-hidden, option, svg, [data-testid="join-link"]')
    if (!node.textContent!.trim() || isUnseen) continue
    if (!parent.checkVisibility({ visibilityProperty: true })) continue
    const range = document.createRange()
    range.selectNode(node)
    const text = range.getBoundingClientRect()
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.3
    let [isCut, scrolls] = [text.left < -1 || text.right > innerWidth + 1, false]
    for (let box: Element | null = parent; box && box !== root; box = box.parentElement) {
      const { overflowX, overflowY, contain, display } = getComputedStyle(box)
      if (display === 'contents') continue
      const { left, right, top, bottom } = box.getBoundingClientRect()
      const paints = /strict|paint/.test(contain)
      scrolls ||= overflowY === 'auto'
      if (paints || overflowX !== 'visible')
        isCut ||= text.left < left - 1 || text.right > right + 1
      if ((paints || overflowY !== 'visible') && !scrolls)
        isCut ||= text.top < top - slack || text.bottom > bottom + slack
    }
    if (isCut) clipped.push(node.textContent!.trim())
  }
  return clipped
}

export async function expectNothingClipped(page: Page, screen = '') {
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(clippedTexts), { message: screen, timeout: 2000 })
    .toEqual([])
}

/** Words that are broken between two lines with no hyphen, or that reach out of their button or link. */
export function crampedWords(): string[] {
  const cramped: string[] = []
  const root = document.querySelector('dialog[open]') ?? document.body
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement!
    if (parent.closest('.visually-hidden, option, svg') || !parent.checkVisibility()) continue
    const control = parent.closest('a, button')?.getBoundingClientRect()
    for (const { 0: word, index } of node.textContent!.matchAll(
      /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]+/gu,
    )) {
      const range = document.createRange()
      range.setStart(node, index)
      range.setEnd(node, index + word.length)
      const pieces = [...range.getClientRects()]
      const isBroken = new Set(pieces.map(({ top }) => Math.round(top))).size > 1
      const spills =
        control &&
        pieces.some(({ left, right }) => left < control.left - 1 || right > control.right + 1)
      if (isBroken || spills) cramped.push(word)
    }
  }
  return cramped
}
