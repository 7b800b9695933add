import type { Page } from '@playwright/test'
import { LINGER_MS } from '../../src/net/channelLink'
import { CALL_TIMEOUT_MS } from '../../src/net/listen'
import { joinRoom, openTable, startGame } from '../../tests/support/room'
import type { Measure, Row } from '../measure'
import { breakLink, readLeftovers, readWorkerHeap, trackLeftovers } from '../probes/leftovers'
import { press } from '../probes/press'
import { rounded } from '../statistics'

const ROUNDS = 200
const BASELINE_ROUND = 20
/** Outlasts a call that a guest gave up when its spare won, which the host holds until it times out. */
const SETTLE_MS = CALL_TIMEOUT_MS + LINGER_MS
const SPARE_READY_MS = 5000

/** A Spyfall round that reaches its result, with one guest's link broken in the middle. */
async function playRound(table: Page, phones: Page[]): Promise<void> {
  for (const phone of phones) await press(phone, "I'm ready")
  await breakLink(phones[0]!)
  await press(phones[0]!, 'Call a vote')
  await press(phones[0]!, 'Abstain')
  await press(table, 'End this round')
  await press(table, 'End round')
}

async function count(table: Page, guest: Page) {
  // A link through the broker has one listener more than a spare, so both counts are taken on a spare.
  await table.waitForTimeout(SPARE_READY_MS)
  await breakLink(guest)
  await table.waitForTimeout(SETTLE_MS)
  return {
    table: await readLeftovers(table),
    guest: await readLeftovers(guest),
    worker: { heapBytes: await readWorkerHeap(table) },
  }
}

export const soak: Measure = async (stage) => {
  const table = await stage.open({ size: 'tablet', before: trackLeftovers })
  const code = await openTable(table)
  const phones = []
  for (const name of ['Ada', 'Ben', 'Cy']) {
    const phone = await stage.open({ before: trackLeftovers })
    await joinRoom(phone, code, name)
    phones.push(phone)
  }
  await startGame(table)

  const counts = []
  for (let round = 1; round <= ROUNDS; round++) {
    await playRound(table, phones)
    if (round === BASELINE_ROUND || round === ROUNDS) counts.push(await count(table, phones[0]!))
    await press(table, 'Play another round')
  }

  const [early, late] = [counts[0]!, counts[1]!]
  const rows: Row[] = (['table', 'worker', 'guest'] as const).map((where) => {
    const growth = (late[where].heapBytes / early[where].heapBytes - 1) * 100
    return {
      figure: `Heap from round 20 to 200: ${where}`,
      measured: `${rounded(growth, 1)}% of ${rounded(early[where].heapBytes / 1e6, 1)} MB`,
      target: '≤ 10%',
      met: growth <= 10,
    }
  })
  for (const where of ['table', 'guest'] as const) {
    const kinds = ['connections', 'timers', 'listeners'] as const
    rows.push({
      figure: `Connections, timers, listeners: ${where}`,
      measured: kinds.map((kind) => `${early[where][kind]} → ${late[where][kind]}`).join(', '),
      target: 'no growth',
      met: kinds.every((kind) => late[where][kind] <= early[where][kind]),
    })
  }
  return { data: { early, late }, rows }
}
