import { expect, type Page } from '@playwright/test'
import { MAX_PLAYERS } from '../../src/engine/limits'
import { askAloud, findAsker, pagesOf } from '../../tests/games/spyfall/play'
import type { Measure, Row, Stage } from '../measure'
import { timeTurn, watchTurn } from '../probes/turn'
import { nameOf, openLobby, SEATS, startSpyfall } from '../rooms'
import { ratioRow, rounded, spread } from '../statistics'

const WARM_UP = 35
const ACTIONS = 200

type Spreads = Record<'parlour' | 'boardgameIo' | 'floor', ReturnType<typeof spread>>

/** A real round, with seat 0 hosting and the turn at seat 1. One too many to play watches it. */
async function openParlour(stage: Stage, seats: number): Promise<Page[]> {
  const phones = await openLobby(() => stage.open(), seats)
  const players = phones.slice(0, MAX_PLAYERS)
  await startSpyfall(players)
  const first = await findAsker(players)
  if (first !== phones[1]) await askAloud([first, phones[1]!])
  return pagesOf(phones)
}

async function openPlain(stage: Stage, path: string, seats: number): Promise<Page[]> {
  const pages = []
  for (let seat = 0; seat < seats; seat++) {
    const page = await stage.open({ path: `bench/${path}?seat=${seat}&seats=${seats}` })
    await expect(page.getByTestId('turn')).toHaveText('Ready', { timeout: 60_000 })
    pages.push(page)
  }
  return pages
}

/** Every page runs all of its code and changes its DOM, but only the first eight draw. */
async function timeContenders(stage: Stage, seats: number): Promise<Spreads> {
  const contenders = [
    await openParlour(stage, seats),
    await openPlain(stage, 'peers/boardgameIo.html', seats),
    await openPlain(stage, 'pages/floor.html', seats),
  ].map((pages) => ({ pages, times: [] as number[] }))
  for (const { pages } of contenders) {
    for (const page of pages) await watchTurn(page)
    for (const page of pages.slice(SEATS)) await page.evaluate(() => (document.body.hidden = true))
  }

  for (let action = 0; action < WARM_UP + ACTIONS; action++) {
    // The turn goes round the guests that draw, and the contenders take turns to go first.
    const [asker, asked] = [action, action + 1].map((turn) => 1 + (turn % (SEATS - 1)))
    for (let place = 0; place < contenders.length; place++) {
      const { pages, times } = contenders[(action + place) % contenders.length]!
      const ms = await timeTurn(pages, pages[asker!]!, nameOf(asked!))
      if (action >= WARM_UP) times.push(ms)
    }
  }

  const [parlour, boardgameIo, floor] = contenders.map(({ times }) => spread(times))
  return { parlour: parlour!, boardgameIo: boardgameIo!, floor: floor! }
}

function timeRows(title: string, { parlour, boardgameIo, floor }: Spreads): Row[] {
  return Object.entries({ Parlour: parlour, 'boardgame.io': boardgameIo, floor }).map(
    ([name, { p50, p95 }]) => ({
      figure: `${title} p50 / p95: ${name}`,
      measured: `${p50} / ${p95} ms`,
    }),
  )
}

export const latency: Measure = async (stage) => {
  const data = await timeContenders(stage, SEATS)
  const { parlour, boardgameIo, floor } = data
  return {
    data,
    rows: [
      ...timeRows('Latency', data),
      ratioRow("Median ÷ boardgame.io's", parlour.p50 / boardgameIo.p50, 0.65),
      ratioRow("Median ÷ the floor's", parlour.p50 / floor.p50, 1.2),
      {
        figure: "p95 ÷ boardgame.io's",
        measured: String(rounded(parlour.p95 / boardgameIo.p95)),
        target: '< 1',
        met: parlour.p95 < boardgameIo.p95,
      },
    ],
  }
}

export const latency20: Measure = async (stage) => {
  const data = await timeContenders(stage, 1 + 20)
  const { parlour, boardgameIo, floor } = data
  return {
    data,
    rows: [
      ...timeRows('20 guests', data),
      {
        figure: "20 guests: median ÷ boardgame.io's",
        measured: String(rounded(parlour.p50 / boardgameIo.p50)),
      },
      ratioRow("20 guests: median ÷ the floor's", parlour.p50 / floor.p50, 1.3),
    ],
  }
}
