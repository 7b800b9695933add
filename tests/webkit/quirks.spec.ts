import { runJourney } from '../journeys/webDriver'
import { expect } from '../support/fixtures'
import { test } from './webkit'

test('an error that a page throws is seen', async ({ webkit, server }) => {
  await runJourney((app) => app.visit('/'), webkit, server)
  await webkit.run(() => setTimeout(() => JSON.parse('planted')))
  await expect.poll(() => webkit.afterStep().then(() => webkit.errors)).toHaveLength(1)
  expect(webkit.errors.pop()).toContain('planted')
})

test('a sheet that a tap opens shows a focus ring only once a key is pressed', async ({
  webkit,
  server,
}) => {
  const ring = () => webkit.run(() => getComputedStyle(document.activeElement!).outlineStyle)
  await runJourney(
    (app) => {
      app.visit('/packs')
      app.press('Import a pack')
      app.see('Or paste a list')
    },
    webkit,
    server,
  )
  expect(await ring()).toBe('none')
  const keys = ['keyDown', 'keyUp'].map((type) => ({ type, value: '\uE015' }))
  await webkit.send('actions', { actions: [{ id: 'keyboard', type: 'key', actions: keys }] })
  await expect.poll(ring).toBe('solid')
})
