import { afterEach, expect, test, vi } from 'vitest'
import { testServers } from '../../../src/app/settings/serverTest'
import { useFakeTimeouts } from '../../support/fakeTimeouts'

vi.mock('../../../src/app/connection/check', () => ({
  testNetwork: async () => ({ ok: true, message: () => 'Codes work.' }),
}))

afterEach(() => {
  vi.unstubAllGlobals()
})

test('a silent server is named, and so is a TURN server that gives no relay', async () => {
  const gathered: Record<string, (string | null)[]> = {
    'stun:good': ['host', 'srflx'],
    'stun:silent': ['host'],
    'turn:good': ['host', 'srflx', 'relay'],
    'turn:wrong-password': ['host', 'srflx', null],
  }
  const close = vi.fn()
  useFakeTimeouts()
  vi.stubGlobal('RTCPeerConnection', function ({ iceServers: [{ urls }] }) {
    const events = new EventTarget()
    const setLocalDescription = async () => {
      for (const type of gathered[urls]) {
        events.dispatchEvent(
          Object.assign(new Event('icecandidate'), { candidate: type && { type } }),
        )
      }
    }
    return Object.assign(events, { close, setLocalDescription, createDataChannel() {} })
  })

  const iceServers = Object.keys(gathered).map((urls) => ({ urls }))
  const finding = testServers({ version: 1, broker: null, iceServers })
  await vi.runAllTimersAsync()
  const { ok, message } = await finding
  expect(ok).toBe(false)
  expect(message()).toContain('from stun:silent and turn:wrong-password:')
  expect(close).toHaveBeenCalledTimes(4)
})
