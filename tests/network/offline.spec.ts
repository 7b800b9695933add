import { catchTheSpy, readScores } from '../games/spyfall/play'
import { dealSpyfall, gather, screensOf, seatByCamera } from './party'
import { expect, test } from './rig/fixtures'

for (const defaultRoute of [true, false]) {
  const wifi = `${defaultRoute ? 'with' : 'without'} a default route`

  test(`four devices start from the cache, pair by camera and play, ${wifi}`, async ({
    network,
  }) => {
    const party = await gather(network, { defaultRoute })
    await network.launcher.stop()
    for (const page of screensOf(party)) {
      expect((await page.reload())!.fromServiceWorker()).toBe(true)
    }

    await seatByCamera(party)
    await dealSpyfall(party)
    const { spy, others } = await catchTheSpy(party.guests, [party.table.page])
    expect(await readScores(party.table.page)).toEqual({
      [spy.name]: 0,
      [others[0].name]: 2,
      [others[1].name]: 2,
    })
  })
}
