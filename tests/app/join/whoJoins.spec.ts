import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import {
  closeHostPairing,
  connectionBanner,
  expectPaired,
  openGuestPairing,
  openHostPairing,
  pairByPaste,
  pasteCode,
  shownCode,
} from '../../support/pairing'
import {
  button,
  closeSheet,
  dialog,
  expectInRoom,
  fillJoinForm,
  hostRoom,
  joinRoom,
  leaveRoom,
  openPeople,
  openTab,
} from '../../support/room'
import { shot } from '../../support/shots'
import { cutOff, tapWires } from '../connection/wiretap'

test('a browser that has a seat is offered it, and one that was removed stays out until let back', async ({
  devices,
}) => {
  const host = await devices.open()
  const code = await hostRoom(host, 'Hana')
  const seats = host.getByTestId('seat').locator('bdi')
  const ann = await devices.open({ size: 'small' })
  await joinRoom(ann, code, 'Ann')

  const tab = await openTab(ann, `/join/${code}`)
  await expect(button(tab, 'Rejoin as Ann')).toBeVisible()
  await expect(tab.getByLabel('Your name')).toHaveValue('Ann')
  await shot(tab, 'join-rejoin')
  await button(tab, 'Join').click()
  await expectAccessible(tab)
  await shot(tab, 'join-are-you')
  await dialog(tab, 'Are you Ann?').getByRole('button', { name: 'Rejoin as Ann' }).click()
  await expectInRoom(tab)
  await expect(seats).toHaveText(['Hana', 'Ann'])

  await openPeople(host)
  await button(host, 'Remove Ann').click()
  await expect(dialog(host, 'Remove Ann?')).toContainText('points stay')
  await button(host, 'Remove').click()
  await button(tab, 'Go home').click()
  await fillJoinForm(tab, code, 'Ann')
  for (const name of ['Ann', 'Ann', 'Not Ann']) {
    await tab.reload()
    await tab.getByLabel('Room code').fill(code)
    await tab.getByLabel('Your name').fill(name)
    await button(tab, 'Join').click()
    await expect(tab.getByRole('alert')).toContainText('The host removed you')
  }
  await shot(host, 'people-removed')
  await button(host, 'Let Ann back').click()
  await expect(button(host, 'Let Ann back')).toBeHidden()
  await closeSheet(host)
  await tab.getByLabel('Your name').fill('Ann')
  await button(tab, 'Join').click()
  await expect(seats).toHaveText(['Hana', 'Ann'])
})

test('with no internet, both ends are told the truth about pairing', async ({
  devices,
  server,
}) => {
  const [host, ann, di] = [
    await devices.open({ size: 'small' }),
    await devices.open(),
    await devices.open(),
  ]
  for (const page of [host, ann, di]) await expect(page.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await hostRoom(host, 'Hana')
  await openHostPairing(host)
  await pairByPaste(host, ann, 'Ann')
  await closeHostPairing(host)

  await test.step('a phone that the lock turns away is not counted as paired', async () => {
    await (await openPeople(host)).getByLabel('Lock the room').check()
    await closeSheet(host)
    await openHostPairing(host)
    await pasteCode(host, await openGuestPairing(di, 'Di'))
    await pasteCode(di, await shownCode(host))
    await expect(di.getByRole('alert')).toContainText('locked')
    await expect(host.getByText('Di was turned away')).toBeVisible()
    await expect(host.getByTestId('paired-count')).toBeHidden()
  })

  await test.step('a host who reopens is told to pair', async () => {
    await Promise.all([host.reload(), ann.reload()])
    await button(host, 'Reopen room').click()
    await expect(host.getByTestId('pair-again')).toContainText('Pair once with Ann')
    await shot(host, 'pair-again')
    await button(host, 'Pair again').click()
  })

  await test.step('another name does not get the old seat unasked', async () => {
    await ann.getByLabel('Your name').fill('Bo')
    await button(ann, 'Pair without internet').click()
    await dialog(ann, 'Are you Ann?').getByRole('button', { name: 'Rejoin as Ann' }).click()
    await pasteCode(host, await shownCode(ann))
    await pasteCode(ann, await shownCode(host))
    await expectPaired(host, ann)
    await closeHostPairing(host)
    await expect(host.getByTestId('seat').locator('bdi')).toHaveText(['Hana', 'Ann'])
    await expect(host.getByTestId('pair-again')).toBeHidden()
  })
})

test('a guest who missed the room’s closing is promised no seat, and can follow the next link', async ({
  devices,
}) => {
  const host = await devices.open()
  const ann = await devices.open({ size: 'small', before: tapWires })
  await joinRoom(ann, await hostRoom(host, 'Hana'), 'Ann')
  await cutOff(ann)
  await leaveRoom(host)
  await expect(connectionBanner(ann)).toHaveAttribute('data-state', 'lost')
  await expect(connectionBanner(ann)).toContainText('may have closed the room')
  await expect(connectionBanner(ann)).not.toContainText('seat is kept')
  await shot(ann, 'host-lost')

  const next = await hostRoom(host, 'Hana')
  await ann.evaluate((code) => (location.hash = `#/join/${code}`), next)
  await button(ann, 'Leave room').click()
  await expect(ann.getByLabel('Room code')).toHaveValue(next)
})

test('what was wrong with one code goes when the code is corrected', async ({ devices }) => {
  const page = await devices.open()
  await fillJoinForm(page, 'ZZZZZZ', 'Ann')
  await button(page, 'Join').click()
  await expect(page.getByRole('alert')).toContainText('No room has the code ZZZZZZ')
  await page.getByLabel('Room code').fill('ZZZZZY')
  await expect(page.getByRole('alert')).toBeHidden()
})
