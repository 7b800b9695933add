import { expect, type Locator } from '@playwright/test'

const APART_MS = 200

/** Two taps on one spot. Each carries its own time, so a busy machine cannot draw them apart. */
export async function doubleTap(control: Locator): Promise<void> {
  const page = control.page()
  await expect(control).toBeEnabled()
  await control.hover()
  const box = (await control.boundingBox())!
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left' } as const
  const input = await page.context().newCDPSession(page)
  const firstAt = Date.now()
  for (const tap of [0, 1]) {
    const at = firstAt + tap * APART_MS
    await page.waitForTimeout(Math.max(0, at - Date.now()))
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await input.send('Input.dispatchMouseEvent', {
        ...spot,
        type,
        clickCount: 1,
        timestamp: at / 1000,
      })
    }
  }
  await input.detach()
}
