import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button } from '../../support/room'
import { shot } from '../../support/shots'

test('a game’s card leads to its rules, and the home screen to the demos', async ({ devices }) => {
  const page = await devices.open()
  await page.getByRole('link', { name: /^Spyfall \d/ }).click()
  await expect(page.getByText(/Ushan/)).toBeVisible()
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
  await expectAccessible(page)
  await shot(page, 'help')
  await page.getByRole('link', { name: 'Back' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Parlour')
  await page.getByRole('link', { name: 'Try it alone' }).click()
  await expect(page.getByRole('link', { name: 'Joust', exact: true })).toBeVisible()
  await expectAccessible(page)
})

test('a screen that does not load says so, and a reload brings it', async ({ devices }) => {
  const chunk = /\/session-[^/]*\.js$/
  devices.allow(/\/session-/)
  const page = await devices.open({
    async before(page) {
      // As on a first visit that loses the network before anything is stored.
      await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'))
      await page.route(chunk, (route) => route.abort())
    },
  })
  await page.getByRole('link', { name: 'Host a room' }).click()
  await expect(page.getByRole('alert')).toContainText('did not load')
  await expectAccessible(page)
  await shot(page, 'fault')
  await page.unroute(chunk)
  await button(page, 'Reload').click()
  await page.getByRole('link', { name: 'Host a room' }).click()
  await expect(button(page, 'Open room')).toBeVisible()
})
