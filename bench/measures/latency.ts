import { expect, type Page } from '@playwright/test'
import { allReady, askAloud, configure, findAsker, readCards } from '../../tests/games/spyfall/play'
import { hostRoom, joinRoom, startGame } from '../../tests/support/room'
import type { Measure, Stage } from '../measure'
import { timeTurn, watchTurn } from '../probes/turn'
import { rounded, spread } from '../statistics'

const SEATS = 8
const WARM_UP = 35
const ACTIONS = 200

const nameOf = (seat: number): string => `Player ${seat}`

/** Eight pages in a real round, with seat 0 hosting and the turn at seat 1. */
async function openParlour(stage: Stage): Promise<Page[]> {
  const phones = []
  let code = ''
  for (let seat = 0; seat < SEATS; seat++) {
    const page = await stage.open()
    await expect(page.getByTestId('offline-ready')).toBeAttached({ timeout: 60_000 })
    if (seat === 0) code = await hostRoom(page, nameOf(seat))
    else await joinRoom(page, code, nameOf(seat))
    phones.push({ page, name: nameOf(seat) })
  }
  await configure(phones[0]!.page, { minutes: 15 })
  await startGame(phones[0]!.page)
  await readCards(phones)
  await allReady(phones)
  while ((await findAsker(phones)) !== phones[1]) await askAloud(phones)
  return phones.map(({ page }) => page)
}

async function openPlain(stage: Stage, path: string): Promise<Page[]> {
  const pages = []
  for (let seat = 0; seat < SEATS; seat++) {
    const page = await stage.open({ path: `bench/${path}?seat=${seat}` })
    await expect(page.getByTestId('turn')).toHaveText('Ready', { timeout: 60_000 })
    pages.push(page)
  }
  return pages
}

export const latency: Measure = async (stage) => {
  const contenders = [
    await openParlour(stage),
    await openPlain(stage, 'peers/boardgameIo.html'),
    await openPlain(stage, 'pages/floor.html'),
  ].map((pages) => ({ pages, times: [] as number[] }))
  for (const { pages } of contenders) for (const page of pages) await watchTurn(page)

  for (let action = 0; action < WARM_UP + ACTIONS; action++) {
    // The turn goes round the guests, and the contenders take turns to go first.
    const [asker, asked] = [action, action + 1].map((turn) => 1 + (turn % (SEATS - 1)))
    for (let place = 0; place < contenders.length; place++) {
      const { pages, times } = contenders[(action + place) % contenders.length]!
      const ms = await timeTurn(pages, pages[asker!]!, nameOf(asked!))
      if (action >= WARM_UP) times.push(ms)
    }
  }

  const [parlour, boardgameIo, floor] = contenders.map(({ times }) => spread(times))
  const data = { parlour: parlour!, boardgameIo: boardgameIo!, floor: floor! }
  const both = ({ p50, p95 }: typeof data.floor): string => `${p50} / ${p95} ms`
  const ratio = (figure: string, value: number, most: number) => ({
    figure,
    measured: String(rounded(value)),
    target: `≤ ${most}`,
    met: value <= most,
  })
  return {
    data,
    rows: [
      { figure: 'Latency p50 / p95: Parlour', measured: both(data.parlour) },
      { figure: 'Latency p50 / p95: boardgame.io', measured: both(data.boardgameIo) },
      { figure: 'Latency p50 / p95: floor', measured: both(data.floor) },
      ratio("Median ÷ boardgame.io's", data.parlour.p50 / data.boardgameIo.p50, 0.75),
      ratio("Median ÷ the floor's", data.parlour.p50 / data.floor.p50, 1.5),
      {
        figure: "p95 ÷ boardgame.io's",
        measured: String(rounded(data.parlour.p95 / data.boardgameIo.p95)),
        target: '< 1',
        met: data.parlour.p95 < data.boardgameIo.p95,
      },
    ],
  }
}
