import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { MAX_PLAYERS, MAX_STAND_INS } from '../../src/engine/limits'
import { openConnections, tapWires } from '../app/connection/wiretap'
import { fitSensor, getReady, readScoreboard, setUpJoust } from '../games/joust/play'
import { expect, test } from '../support/fixtures'
import { carryOnButton, expectHost, moveRoom } from '../support/moving'
import { joinRoom, openTable, startGame } from '../support/room'

const MAX_CHECKPOINT_BYTES_PER_SECOND = 200

/** Counts the bytes of checkpoints, and of the content that they name, as they arrive. */
function countCheckpoints(page: Page) {
  return page.addInitScript(() => {
    const create = RTCPeerConnection.prototype.createDataChannel
    Object.assign(window, { checkpointBytes: 0 })
    RTCPeerConnection.prototype.createDataChannel = function (...args) {
      const channel = create.apply(this, args)
      channel.addEventListener('message', ({ data }) => {
        if (/^{"t":"(checkpoint|piece)"/.test(data))
          window['checkpointBytes'] += new Blob([data]).size
      })
      return channel
    }
  })
}

/** By the browser's own count: the connections that wait, and all that they have sent or received. */
function waitingTraffic(page: Page) {
  return page.evaluate(async () => {
    const waiting = [...window.wiretap.connections].filter(
      ({ connectionState }) => connectionState !== 'connected',
    )
    let traffic = 0
    for (const connection of waiting) {
      for (const report of (await connection.getStats()).values()) {
        for (const name of ['bytesSent', 'bytesReceived', 'requestsSent', 'requestsReceived'])
          traffic += Number(report[name] ?? 0)
      }
    }
    return { waiting: waiting.length, traffic }
  })
}

/** The page's heap, and all that its process has to itself, which holds its worker and connections. */
async function memoryOf(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')

  // Nothing names a page's process, so it is known by being kept busy.
  const browser = await page.context().browser()!.newBrowserCDPSession()
  const processes = async () => (await browser.send('SystemInfo.getProcessInfo')).processInfo
  const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]))
  await page.evaluate('for (const end = Date.now() + 1000; Date.now() < end; );')
  const spent = ({ id, cpuTime }) => cpuTime - (before.get(id) ?? cpuTime)
  const [{ id }] = (await processes())
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => spent(b) - spent(a))
  const privateKb = /^RssAnon:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]
  return `heap ${(usedSize / 1e6).toFixed(1)} MB, process ${(Number(privateKb) / 1000).toFixed(0)} MB`
}

test('with 20 guests the spares wait in silence, and the room moves and outlives its host', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet', before: tapWires })
  const code = await openTable(table)
  const phones: Page[] = []
  for (let number = 1; number <= MAX_PLAYERS; number++) {
    const before = (page) => Promise.all([fitSensor(page), tapWires(page), countCheckpoints(page)])
    phones.push(await devices.open({ size: 'small', before }))
    await phones.at(-1)!.emulateMedia({ reducedMotion: 'reduce' })
    await joinRoom(phones.at(-1)!, code, `Player ${number}`)
  }
  const [standIn, last] = [phones[0], phones.at(-1)!]
  const expected = new Map([
    [table, ['The host', 2 * MAX_PLAYERS + MAX_STAND_INS, MAX_PLAYERS]],
    [standIn, ['A stand-in', 1 + MAX_PLAYERS + MAX_STAND_INS, 1]],
    [last, ['Another guest', 2 + MAX_STAND_INS, 1]],
  ] as const)
  for (const [page, [, count]] of expected)
    await expect.poll(() => openConnections(page)).toBe(count)

  await setUpJoust(table, { mode: 'Death Count', seconds: 30, rounds: 2 })
  await startGame(table)
  const [bytesBefore, startedMs] = [await standIn.evaluate<number>('checkpointBytes'), Date.now()]
  await getReady(...phones)
  await readScoreboard(table, MAX_PLAYERS)
  const bytes = (await standIn.evaluate<number>('checkpointBytes')) - bytesBefore
  const bytesPerSecond = (bytes * 1000) / (Date.now() - startedMs)
  console.log(
    `    Checkpoints: ${bytes} B in a round, ${bytesPerSecond.toFixed(0)} B/s; ${bytesBefore} B before it`,
  )
  expect(bytes).toBeGreaterThan(0)
  expect(bytesPerSecond).toBeLessThan(MAX_CHECKPOINT_BYTES_PER_SECOND)
  for (const [page, [who, count, links]] of expected) {
    await expect.poll(() => waitingTraffic(page)).toEqual({ waiting: count - links, traffic: 0 })
    console.log(`    ${who}: ${count} connections, ${links} open; ${await memoryOf(page)}`)
  }

  await moveRoom(table, { page: last, name: `Player ${MAX_PLAYERS}` })
  await expectHost(last, phones.slice(0, -1))
  // A screen that watches is the first to be picked.
  await expect.poll(() => openConnections(table)).toBe(1 + MAX_PLAYERS + MAX_STAND_INS)
  await last.close()
  await carryOnButton(table).click()
  await expectHost(table, phones.slice(0, -1))
  await expect(standIn.getByText('The scores carry on from 1 round so far')).toBeVisible()
})
