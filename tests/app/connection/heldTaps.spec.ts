import { fitSensor } from '../../games/joust/play'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { connectionBanner } from '../../support/pairing'
import {
  addLocalPlayer,
  button,
  chooseGame,
  endGame,
  hostRoom,
  joinRoom,
  startGame,
} from '../../support/room'
import { shot } from '../../support/shots'
import { cutOff, tapWires } from './wiretap'

test('a tap made while cut off waits in every game, and one that waits too long is owned up to', async ({
  devices,
}) => {
  const host = await devices.open({ before: fitSensor })
  const ann = await devices.open({
    size: 'small',
    before: (page) => fitSensor(page).then(() => tapWires(page)),
  })
  await joinRoom(ann, await hostRoom(host, 'Hana'), 'Ann')
  await addLocalPlayer(host, 'Cy')
  const ready = button(ann, "I'm ready")

  for (const title of ['Spyfall', 'Joust', 'Typing']) {
    await test.step(title, async () => {
      await chooseGame(host, title)
      await startGame(host)
      if (title === 'Joust') await expect(ann.getByRole('meter')).toBeVisible()
      await expect(ready).toBeVisible()
      const letBack = await cutOff(ann)
      await expect(connectionBanner(ann)).toContainText('Your seat is kept')
      await ready.click()
      await expect(connectionBanner(ann)).toContainText('Your tap is sent when they are back')
      await shot(ann, `tap-waits-${title}`)
      await letBack()
      await expect(ready).toBeHidden()
      await expect(connectionBanner(ann)).toBeHidden()
      await endGame(host)
    })
  }

  const letBack = await cutOff(ann)
  await expect(connectionBanner(ann)).toBeVisible()
  await ann.getByRole('switch', { name: 'Sit out' }).click()
  await expect(ann.getByRole('alert')).toContainText('last tap got no answer')
  await shot(ann, 'tap-unanswered')
  await expectAccessible(ann)
  await letBack()
  await expect(connectionBanner(ann)).toBeHidden()
  await expect(host.getByTestId('seat').filter({ hasText: 'Ann' })).toHaveText(/^\W*\d*\W*Ann$/)
  await expect(ann.getByRole('switch', { name: 'Sit out' })).not.toBeChecked()
})
