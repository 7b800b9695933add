import { expectAccessible } from '../support/access'
import { expect, test } from '../support/fixtures'

test('the built page runs under a policy that refuses injected script', async ({ devices }) => {
  const page = await devices.open()
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await expectAccessible(page)

  devices.allow(/inline script/)
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective))
        addEventListener('injected', () => resolve('the script ran'))
        const script = document.createElement('script')
        script.textContent = `dispatchEvent(new Event('injected'))`
        document.head.append(script)
      }),
  )
  expect(outcome).toBe('script-src-elem')
})
