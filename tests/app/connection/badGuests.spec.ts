import type { Page } from '@playwright/test'
import { MAX_GUEST_BURST_FRAMES, MAX_GUEST_FRAME_BYTES } from '../../../src/engine/limits'
import { PROTOCOL_VERSION } from '../../../src/engine/protocol'
import { readDescription, remoteDescription } from '../../../src/net/description'
import { readPairingCode, writePairingCode, type Answer } from '../../../src/net/pairingCode'
import { drawToken } from '../../../src/net/token'
import { expect, test } from '../../support/fixtures'
import {
  closeHostPairing,
  openHostPairing,
  pairingCode,
  pasteCode,
  shownCode,
} from '../../support/pairing'
import { chooseGame, joinRoom, openTable } from '../../support/room'
import { fitLens } from '../pairing/lens'

/** Binary stands as a number of bytes. */
type Message = string | number

const hello = (protocol = PROTOCOL_VERSION) =>
  JSON.stringify({
    t: 'hello',
    protocol,
    token: drawToken(),
    page: 'p',
    name: 'Odd',
    watch: true,
    games: {},
  })

/** Pairs a bare data channel and sends these messages. It then waits for the host to hang up. */
async function misbehave(host: Page, page: Page, messages: Message[]) {
  const wire = await page.evaluateHandle(async () => {
    const connection = new RTCPeerConnection()
    const channel = connection.createDataChannel('', { negotiated: true, id: 0 })
    await connection.setLocalDescription()
    await new Promise((resolve) => (connection.onicecandidate = resolve))
    return { connection, channel }
  })
  const sdp = await wire.evaluate(({ connection }) => connection.localDescription!.sdp)
  await pasteCode(host, writePairingCode({ kind: 'offer', description: readDescription(sdp) }))
  const answer = remoteDescription((readPairingCode(await shownCode(host)) as Answer).description)

  const frame = wire.evaluate(
    ({ connection, channel }, { answer, messages }) =>
      new Promise<string>((resolve) => {
        let last = ''
        channel.onopen = () => {
          for (const one of messages) {
            if (typeof one === 'string') channel.send(one)
            else channel.send(new Uint8Array(one))
          }
        }
        channel.onmessage = ({ data }) => data.startsWith('{') && (last = data)
        channel.onclose = () => resolve(last)
        void connection.setRemoteDescription(answer)
      }),
    { answer, messages },
  )
  await expect(pairingCode(host)).toBeHidden()
  return { lastFrame: frame.then((text) => JSON.parse(text)) }
}

test('a guest that breaks the protocol is told why and cut off, and the rest play on', async ({
  devices,
}) => {
  const table = await devices.open({ size: 'tablet', before: fitLens })
  const ana = await devices.open()
  await joinRoom(ana, await openTable(table), 'Ana')
  const odd = await devices.open()
  await table.evaluate(() => (window.lens.refusal = 'NotFoundError'))
  await openHostPairing(table)

  const pong = '{"t":"pong","at":1}'
  const cases: [reason: string, messages: Message[]][] = [
    ['malformed', [hello(), '{"t":']],
    ['malformed', [hello(), 16]],
    ['malformed', [hello(), '~not a frame']],
    ['oversized', [hello(), pong.padEnd(MAX_GUEST_FRAME_BYTES + 1)]],
    ['flooding', [hello(), ...Array(MAX_GUEST_BURST_FRAMES * 4).fill(pong)]],
    ['host-outdated', [hello(PROTOCOL_VERSION + 1)]],
    ['guest-outdated', [hello(PROTOCOL_VERSION - 1)]],
  ]
  const endings = []
  for (const [, messages] of cases) endings.push((await misbehave(table, odd, messages)).lastFrame)
  expect(await Promise.all(endings)).toEqual(cases.map(([reason]) => ({ t: 'bye', reason })))

  await closeHostPairing(table)
  await chooseGame(table, 'Typing')
  await expect(ana.locator('[data-game="typing"]').first()).toBeAttached()
  await expect(ana.getByTestId('seat').locator('bdi')).toHaveText(['Ana'])
})
