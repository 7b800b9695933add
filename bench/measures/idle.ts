import { setTimeout as sleep } from 'node:timers/promises'
import { expect, type Page } from '@playwright/test'
import { expectPlaying, fitSensor, getReady, setUpJoust } from '../../tests/games/joust/play'
import { expectPhase, pagesOf } from '../../tests/games/spyfall/play'
import { endGame, startGame } from '../../tests/support/room'
import { watchFrames } from '../../tests/support/trace'
import type { Measure, OpenOptions, Row, Stage } from '../measure'
import { costOf, type Cost } from '../probes/cost'
import { openLobby, SEATS, startSpyfall } from '../rooms'
import { ratioRow } from '../statistics'

const MINUTE_MS = 60_000
/** For the last tap's sounds and toasts to end. */
const SETTLE_MS = 10_000
/** A new browser has chores for about a minute, which would make the floor look costly. */
const CHORES_MS = 50_000
/** Counting frames costs CPU time itself, so it has a stretch of its own. */
const FRAMES_MS = 20_000
/** The first guest is a stand-in too, so none has more to do. */
const ROLES = { host: 0, guest: 1 }

type Minute = Cost & { frames: number }

async function minuteOf(page: Page): Promise<Minute> {
  const browser = page.context().browser()!
  await sleep(SETTLE_MS)
  const countFrames = await watchFrames(browser)
  await sleep(FRAMES_MS)
  const frames = ((await countFrames()) * MINUTE_MS) / FRAMES_MS
  return { frames, ...(await costOf(browser, MINUTE_MS)) }
}

/** The measured seat has a browser to itself, so all that this does is on its account. */
function opener(stage: Stage, measured: number) {
  return (seat: number, options?: OpenOptions): Promise<Page> =>
    seat === measured ? stage.openApart(options) : stage.open(options)
}

async function closeAll(pages: Page[]): Promise<void> {
  for (const page of pages) await page.context().close()
}

async function measureFloor(stage: Stage, measured: number): Promise<Minute> {
  const pages = []
  for (let seat = 0; seat < SEATS; seat++) {
    const path = `bench/pages/clock.html?room=clock${measured}&seat=${seat}`
    pages.push(await opener(stage, measured)(seat, { path }))
    await expect(pages[seat]!.getByRole('timer')).toBeAttached({ timeout: 60_000 })
  }
  await sleep(CHORES_MS)
  const minute = await minuteOf(pages[measured]!)
  await closeAll(pages)
  return minute
}

async function measureParlour(stage: Stage, measured: number) {
  const open = opener(stage, measured)
  const phones = await openLobby((seat) => open(seat, { before: fitSensor }))
  const pages = pagesOf(phones)
  const [host, page] = [pages[0]!, pages[measured]!]
  const lobby = await minuteOf(page)

  await startSpyfall(phones)
  const spyfall = await minuteOf(page)
  await expectPhase(pages, 'questions')
  await endGame(host)

  await setUpJoust(host, { seconds: 300 })
  await startGame(host)
  await getReady(...pages)
  const joust = await minuteOf(page)
  await expectPlaying(page)
  await closeAll(pages)
  return { lobby, spyfall, joust }
}

/** A minute in a room of eight phones in which nobody taps or moves. */
export const idle: Measure = async (stage) => {
  const data: Record<string, Record<string, Minute>> = {}
  const rows: Row[] = []
  for (const [role, seat] of Object.entries(ROLES)) {
    const floor = await measureFloor(stage, seat)
    const scenes = (data[role] = { floor, ...(await measureParlour(stage, seat)) })
    for (const [scene, { cpuMs, wakeUps, frames, storedBytes }] of Object.entries(scenes)) {
      const stored = Math.round(storedBytes / 1024)
      rows.push({
        figure: `A minute, ${role}: ${scene}`,
        measured: `${cpuMs} ms, ${wakeUps} wake-ups, ${frames} frames, ${stored} KB`,
      })
    }
    const { spyfall, lobby } = scenes
    rows.push(
      ratioRow(`Quiet Spyfall CPU ÷ the floor's, ${role}`, spyfall.cpuMs / floor.cpuMs, 1.5),
      {
        figure: `Frames in a quiet lobby, ${role}`,
        measured: String(lobby.frames),
        target: 'none',
        met: lobby.frames === 0,
      },
    )
  }
  return { data, rows }
}
