import { once } from 'node:events'
import { WebSocket } from 'ws'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { connectionBanner } from '../../support/pairing'
import { button, joinRoom, leaveRoom, openTable } from '../../support/room'
import { shot } from '../../support/shots'
import { reloadOnceSaved } from '../../support/stored'
import { cutLink, openConnections, tapWires } from './wiretap'

const RECONNECTS = 200

test('with the broker gone a guest heals again and again, and leaves nothing open', async ({
  devices,
  server,
}) => {
  const table = await devices.open({ size: 'tablet', before: tapWires })
  const guest = await devices.open({ before: tapWires })
  await joinRoom(guest, await openTable(table), 'Ana')
  for (const page of [table, guest]) await page.evaluate(() => navigator.serviceWorker.ready)
  await server.stop()
  await expect(table.locator('[data-reach="offline"]')).toBeVisible()

  await cutLink(guest, RECONNECTS)
  await expect(table.getByTestId('seat').locator('bdi')).toHaveText(['Ana'])
  // The link, and a spare each way, since the guest is a stand-in.
  for (const page of [table, guest]) await expect.poll(() => openConnections(page)).toBe(3)

  await leaveRoom(guest)
  for (const page of [table, guest]) await expect.poll(() => openConnections(page)).toBe(0)
  await server.start()
  await expect(table.locator('[data-reach="online"]')).toBeVisible()
})

test('a taken code is drawn again, and a reopened room keeps its code and guests', async ({
  devices,
}) => {
  let taken: string | undefined
  let squatter: WebSocket | undefined
  const table = await devices.open({
    size: 'tablet',
    // Another room takes the first code on the real broker, just before this one asks for it.
    before: (page) =>
      page.routeWebSocket(/peerjs/, async (socket) => {
        if (!squatter) {
          taken = /room-(\w+)/.exec(socket.url())![1]
          squatter = new WebSocket(socket.url().replace(/token=\w+/, 'token=other'))
          await once(squatter, 'message')
        }
        socket.connectToServer()
      }),
  })
  await openTable(table)
  await expect(table.locator('[data-reach="online"]')).toBeVisible()
  const code = (await table.getByTestId('room-code').innerText()).trim()
  expect(taken).toHaveLength(6)
  expect(code).not.toBe(taken)
  squatter!.close()

  const guest = await devices.open({ size: 'small' })
  await joinRoom(guest, code, 'Ana')
  await reloadOnceSaved(table, '"name":"Ana"')
  await expect(connectionBanner(guest)).toContainText('Your seat is kept')
  await expectAccessible(guest)
  await shot(guest, 'banner')

  await button(table, 'Reopen room').click()
  await expect(table.getByTestId('room-code')).toHaveText(code)
  await expect(connectionBanner(guest)).toBeHidden()
  await expect(table.getByTestId('seat').locator('bdi')).toHaveText(['Ana'])
})
