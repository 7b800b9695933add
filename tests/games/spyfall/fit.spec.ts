import type { Locator } from '@playwright/test'
import { expect, test } from '../../support/fixtures'
import { addLocalPlayer, button, hostRoom, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import { previewFile, savePreview } from './packs/browser'
import { seatPhones } from './party'
import { allReady, readCards } from './play'

/** How far the words reach past the line that is drawn inside the box, in pixels. */
const spill = (box: Locator) =>
  box.evaluate((box) => {
    const outer = box.getBoundingClientRect()
    const inner = [...box.querySelectorAll('p')].map((words) => words.getBoundingClientRect())
    const past = inner.flatMap(({ top, right, bottom }) => [
      outer.top - top,
      right - outer.right,
      bottom - outer.bottom,
    ])
    const inset = -parseFloat(getComputedStyle(box).outlineOffset)
    return Math.max(0, ...past.map((pixels) => pixels + inset))
  })

for (const [script, text] of [
  ['capitals', 'WOMBAT MEADOW '.repeat(5).slice(0, 59)],
  ['Japanese', '国際宇宙基地'.repeat(10).slice(0, 59)],
]) {
  test(`a card of 60 characters twice, in ${script}, holds its words, and a refusal keeps off it`, async ({
    devices,
  }) => {
    const host = await devices.open({ size: 'small' })
    const guests = await seatPhones(devices, await hostRoom(host, 'Ann'), ['Ben', 'Cy'], {
      size: 'small',
    })
    const phones = [{ page: host, name: 'Ann' }, ...guests]
    await button(host, 'Import').click()
    await previewFile(host, 'long.txt', `${text}A: ${text}B\n${text}C: ${text}D`)
    await savePreview(host)
    await host.getByRole('checkbox', { name: /^Expanded/ }).uncheck()
    await startGame(host)

    const { others, spy } = await readCards(phones)
    const { page } = others[0]
    const card = page.getByTestId('card')
    await expect.poll(() => spill(card)).toBe(0)
    await shot(page, `long-card-deal-${script}`)
    await allReady(phones)
    await expect.poll(() => spill(card)).toBe(0)
    const heightOn = (one: typeof page) =>
      one.getByTestId('card').evaluate((box) => box.clientHeight)
    expect(await heightOn(spy.page)).toBe(await heightOn(page))

    await button(host, 'Pause').click()
    await expect(page.getByTestId('paused')).toBeVisible()
    await button(page, 'Call a vote').click()
    const gap = await page.getByRole('alert').evaluate((toast) => {
      const card = document.querySelector('[data-testid="card"]')!.getBoundingClientRect()
      return toast.closest('.toasts')!.getBoundingClientRect().top - card.bottom
    })
    expect(gap).toBeGreaterThanOrEqual(0)
    await shot(page, `long-card-refusal-${script}`)
  })
}

test('among 12 on a small phone, no name is under 12 px', async ({ devices }) => {
  const page = await devices.open({ size: 'small' })
  await hostRoom(page, 'Ann')
  const names = [
    'Bartholomew Jones',
    'Christopher',
    'Di',
    'Evangeline-Rose',
    'Flo',
    'Gwendolyn',
    'Hal',
    'Isabella Maria',
    'Jo',
    'Konstantin',
    'Leopoldine Amsel',
  ]
  await addLocalPlayer(page, ...names)
  await startGame(page)
  await button(page, 'Begin without waiting').click()
  const seats = page.getByRole('list', { name: 'Players' }).locator('.name')
  await expect(seats).toHaveCount(12)
  await shot(page, 'ring-of-12')
  const sizes = await seats.evaluateAll((all) =>
    all.map((name) => parseFloat(getComputedStyle(name).fontSize)),
  )
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
})
