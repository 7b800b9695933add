import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { addLocalPlayer, button, hostRoom, joinRoom, startGame } from '../../support/room'
import { shot } from '../../support/shots'

declare global {
  interface Window {
    guestChannel: RTCDataChannel
  }
}

/** Notes the channel on which the page last sent a whole view. */
function keepGuestChannel(page: Page) {
  return page.addInitScript(() => {
    const { send } = RTCDataChannel.prototype
    RTCDataChannel.prototype.send = function (data) {
      if (String(data).startsWith('{"t":"view"')) Object.assign(window, { guestChannel: this })
      send.call(this, data)
    }
  })
}

/** Sends a patch down the host's real channel, as a host with a fault would. */
function sendPatch(host: Page, patch: unknown, cues: unknown[] = []) {
  return host.evaluate(
    (frame) => window.guestChannel.send(frame),
    JSON.stringify({ t: 'patch', patch, cues }),
  )
}

test('a guest is told of a setup or a view that it cannot read, and plays on after it', async ({
  devices,
}) => {
  const host = await devices.open({ before: keepGuestChannel })
  const ann = await devices.open({ size: 'small' })
  await joinRoom(ann, await hostRoom(host, 'Hana'), 'Ann')
  await addLocalPlayer(host, 'Cy')
  const notice = ann.getByRole('alert').filter({ hasText: 'cannot read' })
  devices.allow(/What the host sent is malformed at (packs|phase) /)

  const setup = ann.getByTestId('setup')
  await expect(setup).toContainText('Expanded')
  await sendPatch(host, { room: { setup: { packs: ['none'] } } })
  await expect(notice).toBeVisible()
  await expect(setup).toContainText('Expanded')
  await sendPatch(host, { room: { setup: { packs: [[{ name: 'Seaside', size: 9 }]] } } })
  await expect(setup).toContainText('Seaside')
  await expect(notice).toBeHidden()

  await startGame(host)
  await expect(button(ann, 'Show card')).toBeVisible()
  await sendPatch(host, { game: { phase: { ready: [null] } } }, [null, { type: 'time-added' }])
  await expect(notice).toBeVisible()
  await expect(button(ann, 'Show card')).toBeVisible()
  await expectAccessible(ann)
  await shot(ann, 'unreadable-view')

  await ann.reload()
  await button(ann, 'Show card').click()
  await expect(ann.getByTestId('card')).toBeVisible()
  await expect(notice).toBeHidden()
})
