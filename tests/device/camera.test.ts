import { expect, test, vi } from 'vitest'
import { Camera, type CameraState } from '../../src/device/camera'
import { AGENTS } from './agents'

function phone(agent = AGENTS.android) {
  const tracks: { facingMode: string; live: boolean }[] = []
  const getUserMedia = vi.fn(async ({ video: { facingMode } }) => {
    const track = { facingMode, live: true }
    tracks.push(track)
    const list = () => [{ stop: () => (track.live = false), getSettings: () => track }]
    return { getTracks: list, getVideoTracks: list }
  })
  const document = Object.assign(new EventTarget(), { hidden: false })
  const navigator = { ...agent, mediaDevices: { getUserMedia } }
  const globals = { navigator, document, isSecureContext: true }
  const states: CameraState[] = []
  const camera = new Camera('user', (state) => states.push(state), globals)
  const live = () => tracks.filter((track) => track.live).map((track) => track.facingMode)
  return { camera, getUserMedia, document, globals, states, live }
}

test('a flip swaps the one stream, and only the front camera is mirrored', async () => {
  const { camera, states, live } = phone()
  await camera.start()
  expect(states.at(-1)).toMatchObject({ is: 'live', mirrored: true })
  await camera.flip()
  expect(states.at(-1)).toMatchObject({ is: 'live', mirrored: false })
  expect(live()).toEqual(['environment'])
})

test('a camera that is allowed after its screen has closed is turned off at once', async () => {
  const { camera, live } = phone()
  const starting = camera.start()
  camera.stop()
  await starting
  expect(live()).toEqual([])
})

test('the camera starts again on a return to the page, until it is stopped', async () => {
  const { camera, document, getUserMedia } = phone()
  await camera.start()
  document.dispatchEvent(new Event('visibilitychange'))
  camera.stop()
  document.dispatchEvent(new Event('visibilitychange'))
  expect(getUserMedia).toHaveBeenCalledTimes(2)
})

test.each([
  ['NotAllowedError', 'refused'],
  ['NotFoundError', 'missing'],
  ['NotReadableError', 'busy'],
])('%s means that the camera is %s', async (name, problem) => {
  const { camera, getUserMedia, states } = phone()
  getUserMedia.mockRejectedValue(new DOMException('', name))
  await camera.start()
  expect(states.at(-1)).toEqual({ is: 'off', problem })
})

test('a plain-http address is named as the cause', async () => {
  const { camera, globals, states } = phone()
  Object.assign(globals, { navigator: {}, isSecureContext: false })
  await camera.start()
  expect(states).toEqual([{ is: 'off', problem: 'insecure' }])
})

test('inside a chat app, a refusal is the app’s, and no site setting will mend it', async () => {
  const { camera, getUserMedia, states } = phone(AGENTS.androidWebView)
  getUserMedia.mockRejectedValue(Object.assign(new Error(), { name: 'NotAllowedError' }))
  await camera.start()
  expect(states.at(-1)).toEqual({ is: 'off', problem: 'withheld' })
})
