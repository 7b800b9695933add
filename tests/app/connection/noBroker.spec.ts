import { createServer } from 'node:net'
import { once } from 'node:events'
import { UNREACHABLE } from '../../support/faults'
import { expect, test } from '../../support/fixtures'
import { button, dialog, fillJoinForm, hostRoom } from '../../support/room'
import { shot } from '../../support/shots'

test('a malformed config.json is named, to a guest and to a host', async ({ devices }) => {
  const page = await devices.open({
    size: 'small',
    before: (page) =>
      page
        .context()
        .route('**/config.json', (route) =>
          route.fulfill({ json: { version: 1, broker: { host: 'a.test' } } }),
        ),
  })
  const fault = 'config.json has no “broker.port”'
  await fillJoinForm(page, 'ABC123', 'Ann')
  await button(page, 'Join').click()
  await expect(page.getByRole('alert')).toContainText(fault)
  await expect(page.getByRole('alert')).not.toContainText('No internet')
  await page.getByRole('link', { name: 'Back' }).click()
  await hostRoom(page, 'Ann')
  await expect(page.getByRole('region', { name: 'Invitation' })).toContainText(fault)
  await shot(page, 'bad-config')
})

test('a server from Settings that hangs is named as the cause', async ({ devices }) => {
  const silent = createServer((socket) => socket.on('error', () => {}).unref())
    .listen(0, '127.0.0.1')
    .unref()
  await once(silent, 'listening')
  const address = `localhost:${silent.address().port}`
  devices.allow(UNREACHABLE)
  devices.allow(new RegExp(address))
  const page = await devices.open({ path: '/settings' })
  await button(page, 'Your own servers').click()
  await dialog(page, 'Your own servers').getByLabel('Room-code server').fill(`http://${address}/`)
  await button(page, 'Save').click()
  await page.getByRole('link', { name: 'Back' }).click()
  await fillJoinForm(page, 'ABC123', 'Ann')
  await button(page, 'Join').click()
  await expect(page.getByRole('alert')).toContainText(
    'Your own server in Settings, localhost, is slow to answer',
  )
  silent.close()
})
