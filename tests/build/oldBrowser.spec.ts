import { expectAccessible } from '../support/access'
import { expect, test } from '../support/fixtures'
import { shot } from '../support/shots'

test('a browser with no container queries gets a plain notice, and the app does not start', async ({
  devices,
}) => {
  const page = await devices.open({
    path: '/join/ABC123',
    before: (page) => page.addInitScript(() => (CSS.supports = () => false)),
  })
  await expect(page.getByRole('heading')).toHaveText('This browser is too old for Parlour')
  await expect(page.getByRole('main')).toContainText('Safari 16')
  await expect(page.getByRole('button')).toHaveCount(0)
  await expectAccessible(page)
  await shot(page, 'too-old')
})

test('a browser that cannot read the app’s script gets a notice too', async ({ devices }) => {
  devices.allow(/SyntaxError|Unexpected/)
  const page = await devices.open({
    before: (page) =>
      page.route('**/assets/index-*.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'syntax of the future' }),
      ),
  })
  await expect(page.getByRole('heading')).toHaveText('Parlour did not start')
})
