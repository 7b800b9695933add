/**
 * Marks the page from a tap until the next key. WebKit draws the keyboard's focus ring round whatever
 * a sheet focuses as it opens or closes, even after a tap, and base.css takes it off by this mark.
 */
export function markTaps(): void {
  const mark = (on: boolean) => () => document.documentElement.toggleAttribute('data-tapped', on)
  addEventListener('pointerdown', mark(true), true)
  addEventListener('keydown', mark(false), true)
}
