import { expect, test as base } from '../../support/fixtures'
import { UNREACHABLE } from '../../support/faults'
import { startLauncher, type Launcher } from '../../support/server'
import { keepEvidence } from '../../support/shots'
import { removeTempFolders, tempFolder } from '../../support/tempFolder'
import { Device, type DeviceOptions } from './device'
import { Wifi } from './wifi'

export { expect }

export interface Network {
  /** `parlour --lan`, on the bridge. */
  launcher: Launcher
  /** A new device that has loaded the app once, and is ready to run it offline. */
  add(options?: DeviceOptions & { defaultRoute?: boolean }): Promise<Device>
}

export const test = base.extend<{ network: Network }>({
  network: async ({ faults }, use, testInfo) => {
    faults.allow(UNREACHABLE)
    const wifi = new Wifi()
    const devices: Device[] = []
    let launcher: Launcher | undefined
    try {
      launcher = await startLauncher(['--lan'], { env: { XDG_CACHE_HOME: tempFolder() } })
      const app = { url: launcher.url, faults }
      await use({
        launcher,
        async add({ defaultRoute = true, ...options } = {}) {
          const device = new Device(wifi.plugIn({ defaultRoute }), options, app)
          devices.push(device)
          await device.start()
          await expect(device.page.getByTestId('offline-ready')).toBeVisible()
          return device
        },
      })
      for (const device of devices) device.thaw()
      await keepEvidence(
        devices.map((device) => device.page),
        testInfo,
      )
    } finally {
      await Promise.allSettled(devices.map((device) => device.kill()))
      await launcher?.stop()
      wifi.remove()
      removeTempFolders()
    }
  },
})
