import type { Page } from '@playwright/test'

/**
 * Waits for a button and presses it, from inside the page. Playwright's locators would leave their
 * own code and caches in the heap that is being measured.
 */
export function press(page: Page, name: string): Promise<void> {
  return page.evaluate(async (name) => {
    for (let frames = 0; frames < 3000; frames++) {
      const scope = document.querySelector('dialog[open]') ?? document
      const button = [...scope.querySelectorAll('button')].find(
        (one) => (one.ariaLabel ?? one.textContent).trim() === name && one.checkVisibility(),
      )
      if (button && !button.disabled) return button.click()
      await new Promise(requestAnimationFrame)
    }
    throw new Error(`No button called "${name}" appeared`)
  }, name)
}
