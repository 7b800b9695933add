import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

const THEMES = ['dark', 'light']
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']

/**
 * Runs axe on the screen in both themes. Call it on a screen that will stay as it is. Motion is
 * switched off meanwhile, since a colour caught in mid-fade has no fixed contrast.
 */
export async function expectAccessible(page: Page) {
  const still = await page.evaluateHandle(() => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(`*, ::before, ::after, ::backdrop {
      transition: none !important;
      animation-duration: 0s !important;
      animation-delay: 0s !important;
    }`)
    document.adoptedStyleSheets.push(sheet)
    return { sheet, theme: document.documentElement.dataset.theme }
  })

  for (const [index, theme] of THEMES.entries()) {
    await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
      }
    }, theme)
    // Legacy mode stays in this page, where the default opens another for each run.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
    // A theme changes only colours, so the other rules need to run once.
    const scoped =
      index === 0 ? axe.withTags(RULES) : axe.withRules(['color-contrast', 'link-in-text-block'])
    const { violations } = await scoped.analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    )
    expect(found, `accessibility in the ${theme} theme`).toEqual([])
  }

  await still.evaluate(({ sheet, theme }) => {
    if (theme) document.documentElement.dataset.theme = theme
    else delete document.documentElement.dataset.theme
    // Flushed while transitions are still off, so that the way back starts none.
    document.getAnimations()
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)
  })
}
