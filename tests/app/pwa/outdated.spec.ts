import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button, chooseGame, hostRoom, joinRoom } from '../../support/room'
import { shot } from '../../support/shots'
import { writeNextVersion, writeVersionWithoutTyping } from './builds'

test('a guest whose build lacks the game is told to update, and does so in its seat', async ({
  devices,
  server,
}, testInfo) => {
  await server.stop()
  await server.start({ dir: writeVersionWithoutTyping(testInfo.outputPath('old')) })
  const ann = await devices.open({ size: 'small' })
  await expect(ann.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await server.start({ dir: writeNextVersion(testInfo.outputPath('next')) })

  const host = await devices.open()
  await joinRoom(ann, await hostRoom(host, 'Hana'), 'Ann')
  await chooseGame(host, 'Typing')
  const notice = ann.getByRole('alert').filter({ hasText: 'Update Parlour to play Typing' })
  await expect(notice).toBeVisible()
  await expect(host.getByTestId('seat').filter({ hasText: 'Ann' })).toContainText('Needs an update')
  await expectAccessible(ann)
  await shot(ann, 'outdated-guest')
  await shot(host, 'outdated-host')

  await button(ann, 'Update').click()
  await expect(ann.locator('[data-testid="setup"][data-game="typing"]')).toBeAttached()
  await expect(notice).toBeHidden()
  await expect(host.getByTestId('seat').locator('bdi')).toHaveText(['Hana', 'Ann'])
  await expect(host.getByText('Needs an update')).toBeHidden()
})
