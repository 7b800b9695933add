import 'fake-indexeddb/auto'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, expect, test, vi } from 'vitest'

const config = (host: string) => ({
  version: 1,
  broker: { host, port: 443, path: '/', secure: true },
  iceServers: [],
})

afterEach(() => void vi.unstubAllGlobals())

/** Opens the app anew, with a site that answers with this config, or is out of reach. */
async function open(answer: object | null) {
  vi.resetModules()
  vi.stubGlobal('fetch', async () => (answer ? Response.json(answer) : Promise.reject(new Error())))
  setActivePinia(createPinia())
  const { useSettings } = await import('../../../src/app/settings/store')
  const { currentConfig } = await import('../../../src/app/connection/check')
  return { settings: useSettings(), currentConfig }
}

test('with no config there is no broker; the last answer is kept; one’s own wins', async () => {
  expect((await (await open(null)).currentConfig()).broker).toBeNull()
  expect(await (await open(config('site.test'))).currentConfig()).toEqual(config('site.test'))

  const { settings, currentConfig } = await open(null)
  expect(await currentConfig()).toEqual(config('site.test'))
  await settings.update({ network: config('own.test') })
  expect(await currentConfig()).toEqual(config('own.test'))
})
