import { recordTexts } from '../../games/joust/play'
import { expectAccessible } from '../../support/access'
import { expect } from '../../support/fixtures'
import { button, expectInRoom, fillJoinForm, joinRoom, openTable } from '../../support/room'
import { shot } from '../../support/shots'
import { test } from './brokerLine'

test('a broker that takes 12 s is called slow, and both the host and a guest get through it', async ({
  devices,
  line,
}) => {
  line.delayMs = 12_000
  const table = await devices.open({ size: 'tablet', before: line.use })
  const guest = await devices.open({ before: line.use })
  await table.getByRole('link', { name: 'Host a room' }).click()
  await button(table, 'Use as table screen').click()
  const invitation = table.getByRole('region', { name: 'Invitation' })
  await expect(invitation).toContainText('slow to answer')
  await expect(table.getByTestId('join-link')).toHaveCount(0)
  await expect(button(table, 'Pair without internet')).toBeVisible()
  await shot(table, 'lobby-slow')

  await fillJoinForm(guest, await table.getByTestId('room-code').innerText(), 'Ana')
  await button(guest, 'Join').click()
  await expect(guest.getByRole('alert')).toContainText(/slow to answer.*Pair without internet/)
  await shot(guest, 'join-slow')
  // An impatient tap must not throw away the wait so far.
  const progress = await recordTexts(guest, 'form [role=status]')
  await button(guest, 'Join').click()
  await expect(table.getByTestId('join-link')).toBeVisible()
  await expectInRoom(guest)
  expect(await progress()).not.toContainEqual(expect.stringContaining('Looking for room'))
  await expect(table.getByTestId('seat')).toHaveCount(1)
})

test('a host whose socket dies in silence is registered again within 30 s', async ({
  devices,
  line,
}) => {
  const table = await devices.open({ size: 'tablet', before: line.use })
  const code = await openTable(table)
  line.goDead()
  const diedAt = Date.now()
  await expect.poll(line.sockets, { intervals: [100] }).toBe(2)
  await expect(table.getByTestId('join-link')).toBeVisible()
  const tookMs = Date.now() - diedAt
  console.log(`    Registered again after ${tookMs} ms`)
  expect(tookMs).toBeLessThan(30_000)
  await joinRoom(await devices.open(), code, 'Ana')

  // A change of network does not wait for the next look.
  line.goDead()
  const changedAt = Date.now()
  await table.evaluate(() => dispatchEvent(new Event('online')))
  await expect.poll(line.sockets, { intervals: [100] }).toBe(3)
  expect(Date.now() - changedAt).toBeLessThan(12_000)
})

test('with no internet every lobby leads with pairing, and shows no link until it works', async ({
  devices,
  server,
}) => {
  const table = await devices.open({ size: 'tablet' })
  const guest = await devices.open()
  await joinRoom(guest, await openTable(table), 'Ana')
  const invitations = [table, guest].map((page) => page.getByRole('region', { name: 'Invitation' }))
  for (const page of [table, guest]) await page.evaluate(() => navigator.serviceWorker.ready)

  await server.stop()
  for (const invitation of invitations) {
    await expect(invitation).toContainText(/^\s*Invite by pairing/)
    await expect(invitation.getByRole('button')).toHaveText(['Pair without internet'])
    await expect(invitation.getByRole('img')).toHaveCount(0)
    await expect(invitation).not.toContainText('#/join')
  }
  await expectAccessible(table)
  await shot(table, 'lobby-offline-table')
  await invitations[1].scrollIntoViewIfNeeded()
  await shot(guest, 'lobby-offline-guest')

  await server.start()
  for (const invitation of invitations) await expect(invitation).toContainText('#/join')
})
