import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { useMotion, type MotionGlobals } from '../../src/device/motion'
import { onSwitchedAway } from '../../src/device/switchedAway'
import { createForceReader } from '../../src/device/motionForce'
import { forgetTyping } from '../../src/device/shakeToUndo'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const NOTHING = { x: null, y: null, z: null }
const ZEROS = { x: 0, y: 0, z: 0 }

function device(quirks: Partial<MotionGlobals> = {}) {
  const listeners = new Set<(event: unknown) => void>()
  const globals = {
    isSecureContext: true,
    performance: { now: () => 1000 },
    DeviceMotionEvent: { name: 'DeviceMotionEvent' },
    addEventListener: (_: string, listener: () => void) => listeners.add(listener),
    removeEventListener: (_: string, listener: () => void) => listeners.delete(listener),
    ...quirks,
  }
  const scope = effectScope()
  const motion = scope.run(() => useMotion(globals as MotionGlobals))!
  const samples: number[][] = []
  motion.onSample((...sample) => samples.push(sample))
  const fire = (acceleration: unknown) =>
    listeners.forEach((listener) =>
      listener({ timeStamp: 980, acceleration, accelerationIncludingGravity: NOTHING }),
    )
  return { motion, samples, fire, scope }
}

const asking = (requestPermission: () => Promise<string>) => ({
  DeviceMotionEvent: { name: 'DeviceMotionEvent', requestPermission },
})

describe('the sensor', () => {
  test('gives magnitudes with their age, with no tap where none is needed, until its scope ends', () => {
    const { motion, samples, fire, scope } = device()
    fire({ x: -3, y: 4, z: 0 })
    scope.stop()
    fire({ x: 1, y: 0, z: 0 })
    expect([motion.state.value, samples]).toEqual(['on', [[5, 20]]])
  })

  test('asks for permission before the tap is over', async () => {
    const requestPermission = vi.fn(async () => 'granted')
    const { motion, fire } = device(asking(requestPermission))
    const asked = motion.request()
    expect(requestPermission).toHaveBeenCalledOnce()
    await asked
    fire(ZEROS)
    vi.runAllTimers()
    expect(motion.state.value).toBe('on')
  })

  test.each([
    ['denied', asking(async () => 'denied')],
    ['denied', asking(() => Promise.reject(new Error('Not in a tap')))],
    ['insecure', { isSecureContext: false, DeviceMotionEvent: undefined }],
    ['missing', { DeviceMotionEvent: undefined }],
  ])('names the cause when it is %s', async (state, quirks) => {
    const { motion } = device(quirks)
    await motion.request()
    expect(motion.state.value).toBe(state)
  })

  test('is missing on a laptop that has the API but no samples, until one comes', async () => {
    const { motion, fire } = device()
    await motion.request()
    fire(NOTHING)
    vi.runAllTimers()
    expect(motion.state.value).toBe('missing')
    fire(ZEROS)
    expect(motion.state.value).toBe('on')
  })
})

test.each([null, NOTHING, ZEROS])(
  'with an acceleration of %j, gravity is filtered out',
  (linear) => {
    const read = createForceReader()
    const at = (timeStamp: number, x: number) =>
      read({ timeStamp, acceleration: linear, accelerationIncludingGravity: { x, y: 0, z: 9.8 } })
    expect([at(5000, 0), at(5020, 0)]).toEqual([0, 0])
    expect(at(5040, 6)).toBeGreaterThan(5)
    expect(at(7000, 6)).toBeLessThan(0.01)
  },
)

test('the cure for Shake to Undo blurs the field, and attaches and removes a frame', () => {
  const field = document.body.appendChild(document.createElement('input'))
  field.focus()
  // The frame is attached to a stand-in, since the test page may not load frames.
  const body = document.createElement('div')
  const append = vi.spyOn(document.body, 'append').mockImplementation((frame) => body.append(frame))
  forgetTyping()
  expect(document.activeElement).not.toBe(field)
  expect(append.mock.calls[0][0]).toMatchObject({ tagName: 'IFRAME', parentNode: null })
})

test.each([
  [['visibilitychange'], 1],
  [['visibilitychange', 'pagehide'], 0],
  [['pagehide', 'visibilitychange'], 0],
  [['pagehide', 'pageshow', 'visibilitychange'], 1],
])('a page that is hidden with %j is reported away %d times', (events, times) => {
  const visibility = vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden')
  const listener = vi.fn()
  const scope = effectScope()
  scope.run(() => onSwitchedAway(listener))
  for (const type of events)
    (type.startsWith('page') ? window : document).dispatchEvent(new Event(type))
  vi.runAllTimers()
  scope.stop()
  visibility.mockRestore()
  expect(listener).toHaveBeenCalledTimes(times)
})
