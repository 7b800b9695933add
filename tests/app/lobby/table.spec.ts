import { decodeQR } from 'qr/decode.js'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button, openTable } from '../../support/room'
import { shot } from '../../support/shots'

test('a table goes full screen, and shows a Wi-Fi code that it does not store', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet' })
  await openTable(table)
  await shot(table, 'lobby-empty')
  await button(table, 'Show the Wi-Fi').click()
  await table.getByLabel('Wi-Fi name').fill('Café; upstairs')
  await table.getByLabel('Wi-Fi password').fill('open:sesame')
  await expectAccessible(table)
  await button(table, 'Show the code').click()

  const { pixels, size } = await table
    .getByRole('img', { name: 'QR code of the Wi-Fi' })
    .evaluate((canvas: HTMLCanvasElement) => ({
      pixels: [...canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.width).data],
      size: canvas.width,
    }))
  expect(decodeQR({ width: size, height: size, data: Uint8ClampedArray.from(pixels) })).toBe(
    'WIFI:S:Café\\; upstairs;T:WPA;P:open\\:sesame;;',
  )
  await expect(button(table, 'Start')).toBeInViewport()
  await shot(table, 'lobby-wifi')
  await expectAccessible(table)
  expect(JSON.stringify(await table.context().storageState({ indexedDB: true }))).not.toMatch(
    /upstairs|sesame/,
  )

  await button(table, 'Full screen').click()
  await button(table, 'Leave full screen').click()
  await expect(button(table, 'Full screen')).toBeVisible()
})
