import type { Page } from '@playwright/test'

interface Probe {
  changedAt: number | null
}

/** Long enough for every page to settle, and for Parlour's save, before the next action. */
const REST_MS = 220
/** Keeps the work of the call that arms a tap out of the time that is measured. */
const ARM_MS = 20

/** Notes when the turn's text first changes. Pages on one machine share this clock. */
export async function watchTurn(page: Page): Promise<void> {
  await page.evaluate(() => {
    const probe: Probe = { changedAt: null }
    Object.assign(window, { probe })
    new MutationObserver(() => {
      probe.changedAt ??= performance.timeOrigin + performance.now()
    }).observe(document.querySelector('[data-testid="turn"]')!, {
      subtree: true,
      childList: true,
      characterData: true,
    })
  })
}

/** From a tap on one page until the turn has changed on the slowest of them all, in milliseconds. */
export async function timeTurn(pages: Page[], asker: Page, asked: string): Promise<number> {
  const tappedAt = await asker.evaluate(
    async ({ asked, armMs, restMs }) => {
      const buttons = [
        ...document.querySelectorAll<HTMLElement>(':is(fieldset, [role=group]) button'),
      ]
      const button = buttons.find((one) => one.textContent.includes(asked))!
      await new Promise((resolve) => setTimeout(resolve, armMs))
      const at = performance.timeOrigin + performance.now()
      button.click()
      await new Promise((resolve) => setTimeout(resolve, restMs))
      return at
    },
    { asked, armMs: ARM_MS, restMs: REST_MS },
  )
  const changes = pages.map((page) =>
    page.evaluate(async () => {
      const { probe } = window as unknown as { probe: Probe }
      for (let waited = 0; probe.changedAt === null; waited++) {
        if (waited > 500) throw new Error('The turn never changed on this page')
        await new Promise((resolve) => setTimeout(resolve, 20))
      }
      const { changedAt } = probe
      probe.changedAt = null
      return changedAt
    }),
  )
  return Math.max(...(await Promise.all(changes))) - tappedAt
}
