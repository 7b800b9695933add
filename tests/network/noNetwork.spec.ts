import { previewFile, savePreview } from '../games/spyfall/packs/browser'
import { configure, readCard, type Card } from '../games/spyfall/play'
import { addLocalPlayer, button } from '../support/room'
import { expect, test } from './rig/fixtures'

const NAMES = ['Ann', 'Ben', 'Cy', 'Di']
/** With these, a code is nearly as long as one may be. */
const OWN_PLACES = Array.from(
  { length: 70 },
  (_, at) => `Room ${((at + 1) * 7919 ** 3).toString(36)}: Chief cook, Guard`,
)

test('four phones with no route to anything scan their cards, and play three rounds', async ({
  network,
}) => {
  const devices = []
  for (let count = 0; count < 5; count++) devices.push(await network.add({ defaultRoute: false }))
  const [{ page: host }, ...phones] = devices
  for (const { port, page } of devices) {
    port.switchOff()
    await page.reload()
  }
  await host.getByRole('link', { name: 'Host a room' }).click()
  await button(host, 'Use as table screen').click()
  await addLocalPlayer(host, ...NAMES)
  await button(host, 'Import').click()
  await previewFile(host, 'ours.txt', OWN_PLACES.join('\n'))
  await savePreview(host)
  await configure(host, { on: ['Show of hands'] })
  await button(host, 'Send cards to phones').click()
  await button(host, 'Skip').click()

  const lengths = new Set<number>()
  for (const [at, { page, camera }] of phones.entries()) {
    await button(host, `I am ${NAMES[at]}`).click()
    await page.getByRole('link', { name: 'Join a room' }).click()
    await button(page, 'Scan').click()
    await camera.pointAt(host.getByTestId('card-link'))
    await expect(page.getByRole('heading', { name: `${NAMES[at]}’s cards` })).toBeVisible()
    lengths.add(new URL(page.url()).hash.length)
    await button(host, 'Next').click()
  }
  expect([...lengths]).toHaveLength(1)
  expect([...lengths][0]).toBeGreaterThan(1100)

  for (let round = 1; round <= 3; round++) {
    await expect(host.getByTestId('phase')).toContainText(`Round ${round}`)
    const word = await host.getByTestId('round-word').innerText()
    const cards: Card[] = []
    for (const { page } of phones) {
      await button(page, word).click()
      cards.push(await readCard(page))
    }
    await phones[round].page.reload()
    expect(await readCard(phones[round].page)).toEqual(cards[round])
    const spies = NAMES.filter((_, at) => cards[at].spy)
    const places = [...new Set(cards.flatMap(({ location }) => location ?? []))]
    expect([spies.length, places.length]).toEqual([1, 1])

    await button(host, 'Start').click()
    await button(host, 'Call a vote').click()
    await button(host, spies[0]).click()
    await expect(host.getByTestId('result-spy')).toHaveText(spies[0])
    await expect(host.getByTestId('result-location')).toHaveText(places[0])
    await button(host, 'Play another round').click()
  }
})
