import { expectAccessible } from '../../support/access'
import { expectNothingClipped } from '../../support/clipping'
import { expect, test } from '../../support/fixtures'
import { addLocalPlayer, button, hostRoom, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import { expectStored } from '../../support/stored'
import { previewFile, savePreview } from './packs/browser'
import { expectNoScrolling } from './party'
import { readCard } from './play'

// Reading the codes by camera, with no network, is in tests/network/noNetwork.spec.ts.

test('a code opens as a link, and its cards and marks outlast a closed app', async ({
  devices,
}) => {
  const host = await devices.open({ size: 'small' })
  await hostRoom(host, 'Ann')
  await addLocalPlayer(host, 'Ben', 'Cy')
  await startGame(host)
  await button(host, 'Send cards to phones').click()
  await expect(host.getByTestId('phase')).toContainText('3 codes to go')
  await shot(host, 'code-cover')
  let link = ''
  for (const name of ['Ann', 'Ben', 'Cy']) {
    await expect(host.getByTestId('card-link')).toHaveCount(0)
    await button(host, `I am ${name}`).click()
    link = (await host.getByTestId('card-link').getAttribute('data-link'))!
    if (name === 'Cy') {
      await shot(host, 'code-shown')
      await expectNoScrolling(host)
      await expectAccessible(host)
    }
    await button(host, 'Next').click()
  }
  const word = await host.getByTestId('round-word').innerText()
  await shot(host, 'code-word')
  await expectAccessible(host)

  const phone = await devices.open({ size: 'small', path: new URL(link).hash.slice(1) })
  await expect(phone.getByRole('heading', { name: 'Cy’s cards' })).toBeVisible()
  await shot(phone, 'code-phone-new')
  await button(phone, word).click()
  const card = await readCard(phone)
  await shot(phone, 'code-phone-card')
  await button(phone, 'Bank').click()
  await expectNothingClipped(phone)
  await expectAccessible(phone)
  await button(host, 'My card').click()
  await button(host, 'Cy').click()
  await button(host, 'I am Cy').click()
  expect(await readCard(host)).toEqual(card)

  await expectStored(phone, `"${word}":[`, 'local')
  await phone.goto('about:blank')
  await phone.goto('/')
  await phone.getByRole('link', { name: 'Your Spyfall cards' }).click()
  expect(await readCard(phone)).toEqual(card)
  await expect(button(phone, 'Bank')).toHaveAttribute('aria-pressed', 'true')

  await phone.goto(link.slice(0, -9))
  await expect(phone.getByRole('alert')).toContainText('cut short')
})

test('a pack that does not fit in a code is refused in the lobby, with the reason', async ({
  devices,
}) => {
  const host = await devices.open()
  await hostRoom(host, 'Ann')
  await addLocalPlayer(host, 'Ben', 'Cy')
  await button(host, 'Import').click()
  const lines = Array.from(
    { length: 200 },
    (_, at) => `Room ${(at * 7919 ** 3).toString(36)}: Cook, Guard`,
  )
  await previewFile(host, 'many.txt', lines.join('\n'))
  await savePreview(host)
  await button(host, 'Send cards to phones').click()
  await expect(host.getByRole('alert')).toContainText('do not fit in a QR code')
  await expect(host.getByTestId('lobby')).toBeVisible()
})
