import { expect, type Page } from '@playwright/test'
import { startSolo } from '../../tests/games/typing/play'
import { button } from '../../tests/support/room'
import type { Measure } from '../measure'
import { expectInstalled } from '../rooms'
import { spread } from '../statistics'

const SLOWDOWN = 4
const RUNS = 3
const TARGET_MS = 8
/** About 120 words a minute. */
const KEY_GAP_MS = 100
/** Only the first words of each run are typed, so that the screen stays nearly full. */
const WORDS_PER_RUN = 10

interface KeyTime {
  domMs: number
  layoutMs: number
}

/**
 * Times each key from the first listener of its `input` event to the last. Vue redraws in a
 * microtask, and those run between the listeners of a real event, so the last sees the new DOM.
 */
function watchKeys(page: Page) {
  return page.evaluateHandle(() => {
    const times: KeyTime[] = []
    const stale: string[] = []
    let began = 0
    addEventListener('input', () => (began = performance.now()), { capture: true })
    addEventListener('input', ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== 'text') return
      const domMs = performance.now() - began
      document.body.getBoundingClientRect()
      times.push({ domMs, layoutMs: performance.now() - began })
      const lit = document.querySelector('[data-testid="word"] .right')?.textContent ?? ''
      if (target.ariaInvalid !== 'true' && lit !== target.value) stale.push(target.value)
    })
    return { times, stale }
  })
}

/** Speed Runs of 50 words, with a slip and its Backspace in every fifth word. The first key counts too. */
export const typingKeys: Measure = async (stage) => {
  const page = await stage.open({ size: 'tablet' })
  await expectInstalled(page)
  await page.getByRole('link', { name: 'Play solo' }).click()
  const watched = await watchKeys(page)
  await stage.slowDown(page, SLOWDOWN)

  for (let run = 0; run < RUNS; run++) {
    const words = await startSolo(page, 'Speed Run', '50 words')
    for (const [index, word] of words.slice(0, WORDS_PER_RUN).entries()) {
      for (const key of [...word, ...(index % 5 === 4 ? ['q', 'Backspace'] : []), 'Space']) {
        await page.keyboard.press(key, { delay: KEY_GAP_MS })
      }
    }
    await expect(page.getByTestId('word')).toHaveCount(words.length - WORDS_PER_RUN)
    await button(page, 'Pause').click()
    await button(page, 'Another mode').click()
  }

  const { times, stale } = await watched.jsonValue()
  if (stale.length > 0) throw new Error(`The DOM was behind when ${stale.length} keys were timed`)
  const dom = spread(times.map(({ domMs }) => domMs))
  const layout = spread(times.map(({ layoutMs }) => layoutMs))
  return {
    data: { keys: times.length, dom, layout },
    rows: [
      {
        figure: 'Typing, 4× slower: key to DOM p50 / p95',
        measured: `${dom.p50} / ${dom.p95} ms`,
      },
      {
        figure: 'Typing, 4× slower: with style and layout',
        measured: `${layout.p50} / ${layout.p95} ms`,
        target: `p95 < ${TARGET_MS} ms`,
        met: layout.p95 < TARGET_MS,
      },
    ],
  }
}
