import { writeFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { feat } from '../../../src/engine/feats'
import { NEW_EVENING, type Result } from '../../../src/engine/room/evening'
import { takeSnapshot } from '../../../src/engine/room/snapshot'
import { joust } from '../../../src/games/joust/rules/game'
import { expectNoScrolling } from '../../games/spyfall/party'
import { expectAccessible } from '../../support/access'
import { expect, test, type Devices } from '../../support/fixtures'
import { button } from '../../support/room'
import { shot } from '../../support/shots'
import { fillDatabase } from '../../support/stored'
import { World } from '../../support/world'
import { download, expectRevealed, readPodium } from './result'

const FIRST_NAMES =
  'Ada Bruno Chidi Dagny Emeka Farah Goran Hana Ines Jun Kofi Lena Mateo Noor Oskar Priya Quinn Rosa Sven Tala'.split(
    ' ',
  )
const LONGEST = FIRST_NAMES.map((name) => `${name} Wolfeschlegelsteinhausen`.slice(0, 20))
const WIDEST = FIRST_NAMES.map((name) => name[0].padEnd(20, 'W'))
const SCREENS = [
  [1024, 768],
  [768, 1024],
  [1920, 1080],
]
/** Of the screen's shorter side: 15 px on a tablet. */
const LEAST_SHARE = 0.0195

/** A saved room at its finale, after a match of each game. `scoreOf` gives each seat's score in all. */
async function openFinale(devices: Devices, names: string[], scoreOf = (at: number) => -at) {
  const page = await reopen(devices, names, scoreOf, true)
  await expectRevealed(page)
  return page
}

/** With the evening not `over`, the room is between two matches of a programme. */
async function reopen(
  devices: Devices,
  names: string[],
  scoreOf: (at: number) => number,
  over: boolean,
) {
  const world = new World([joust])
  for (const name of names)
    world.host.command({ type: 'addSeat', name, kind: over ? 'local' : 'bot' })
  if (!over) {
    const settings = Array(2).fill({ game: 'joust', settings: {}, rounds: null })
    world.host.command({ type: 'lineUp', name: 'Ours', settings })
    world.host.command({ type: 'start', after: 0 })
  }
  world.run()
  const seats = world.room.state.members.map(({ id }) => id)
  const [first, second = first] = seats
  const last = seats.at(-1)!
  const scores = Object.fromEntries(seats.map((seat, at) => [seat, 50 + scoreOf(at)]))
  const feats = {
    spyfall: { ...feat('spy', [[last, 1]]), ...feat('accuser', [[first, 1]]) },
    joust: feat('steady', [[second, 0]]),
    typing: feat('fastest', [[last, 61.5]]),
  }
  const results = Object.entries(feats).map(([game, feats], at): Result => {
    const isUpset = at === 0 && scores[first] > scores[second]
    const round = isUpset ? { ...scores, [first]: scores[second], [second]: scores[first] } : scores
    return {
      id: at + 1,
      game,
      item: null,
      weight: 1,
      rounds: [round],
      ranked: seats,
      feats,
      openTo: null,
    }
  })
  const saved = takeSnapshot(world.room)
  const match = saved.match && { ...saved.match, counted: true }
  const snapshot = { ...saved, match, evening: { ...NEW_EVENING, results, over } }
  const local = [{ id: 'room', version: 1, value: { secret: '0'.repeat(32), snapshot } }]
  const page = await devices.open({
    size: 'tablet',
    before: (page) => page.addInitScript(fillDatabase, { rows: [], local }),
  })
  await button(page, 'Reopen room').click()
  return page
}

/** The names that are cut off, lie over another, or are too small to read across a room. */
function unreadable(page: Page) {
  return page.evaluate((share) => {
    const names = [...document.querySelectorAll(':is(.scene, .totals) bdi')]
    const scene = document.querySelector('.scene, .totals')!.getBoundingClientRect()
    const boxes = names.map((name) => name.getBoundingClientRect())
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    return names.flatMap((name, at) => {
      const [box, size] = [boxes[at], parseFloat(getComputedStyle(name).fontSize)]
      const faults = {
        [`${size} px`]: size < share * Math.min(innerWidth, innerHeight),
        cut:
          name.scrollWidth > name.clientWidth + 1 ||
          box.right > name.parentElement!.getBoundingClientRect().right + 1 ||
          box.top < scene.top ||
          box.bottom > scene.bottom,
        covered: boxes.some((other) => other !== box && meet(box, other)),
      }
      return Object.keys(faults).flatMap((fault) =>
        faults[fault] ? `${name.textContent}: ${fault}` : [],
      )
    })
  }, LEAST_SHARE)
}

const CASES: [string, string[], ((at: number) => number)?][] = [
  ['2', FIRST_NAMES.slice(0, 2)],
  ['6', FIRST_NAMES.slice(0, 6), (at) => -[0, 1, 1, 3, 4, 5][at]],
  ['20', FIRST_NAMES],
  ['2-widest', WIDEST.slice(0, 2)],
  ['20-longest', LONGEST],
  ['20-widest', WIDEST],
  ['20-level', LONGEST, () => 0],
]

for (const [label, names, scoreOf] of CASES) {
  test(`the finale fills a table and shows every name: ${label}`, async ({ devices }) => {
    const page = await openFinale(devices, names, scoreOf)
    const listed = page.locator('[data-testid="podium"] bdi, [data-testid="standing"] bdi')
    await expect(listed).toHaveText(names)
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height })
      await expectNoScrolling(page)
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      )
      await shot(page, `finale-${label}-${width}`)
      await expect.poll(() => unreadable(page), `at ${width} px`).toEqual([])
    }

    const picture = await download(page, 'Save picture')
    expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1600])
    expect(picture.length).toBeGreaterThan(50_000)
    if (process.env.SHOTS_DIR)
      await writeFile(`${process.env.SHOTS_DIR}/picture-${label}.png`, picture)

    await page.setViewportSize({ width: 320, height: 568 })
    await expect.poll(() => unreadable(page)).toEqual([])
    await shot(page, `finale-${label}-320`)
  })
}

test('ties share a step, and the CSV keeps a formula as text', async ({ devices }) => {
  const page = await openFinale(
    devices,
    ['=1+1', '@Ben; -2', 'Cy', 'Di'],
    (at) => -[0, 0, 1, 2][at],
  )
  expect(await readPodium(page)).toEqual(['1st 6 =1+1, @Ben; -2', '3rd 3 Cy'])
  await expectAccessible(page)
  expect((await download(page, 'Save CSV')).toString().split('\r\n')).toEqual([
    '\ufeffPlace,Name,Points,1. Spyfall,2. Joust,3. Typing,Awards',
    "1,'=1+1,6,2,2,2,Sharpest accuser: Caught the spy in 1 of 1 round.",
    `1,"'@Ben; -2",6,2,2,2,Steadiest hand: Never out in 1 round.`,
    '3,Cy,3,1,1,1,',
    '4,Di,0,0,0,0,Best spy: Won 1 of 1 round as the spy. Fastest fingers: 61.5 words a minute.',
    '',
  ])
  await page.emulateMedia({ colorScheme: 'light' })
  await expectAccessible(page)
  await shot(page, 'finale-light')
})

test('between matches, a table shows the totals of 20 players with the longest names', async ({
  devices,
}) => {
  const page = await reopen(devices, LONGEST, (at) => -at, false)
  await expect(page.getByTestId('interval').locator('bdi')).toHaveText([
    LONGEST[0],
    ...LONGEST.slice(1),
  ])
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height })
    await expectNoScrolling(page)
    await expect.poll(() => unreadable(page), `at ${width} px`).toEqual([])
    await shot(page, `interval-20-${width}`)
  }
})
