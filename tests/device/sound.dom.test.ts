import { afterEach, expect, test, vi } from 'vitest'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const BEEP = [{ hz: 440, ms: 50 }]
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)

/** A page that has been tapped, whose speaker takes this long to wake. */
async function tapped() {
  vi.useFakeTimers()
  vi.resetModules()
  const start = vi.fn()
  const param = {
    setValueAtTime() {},
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime() {},
  }
  const node = { frequency: param, gain: param, connect: () => node, start, stop() {} }
  const audio = {
    state: 'running',
    currentTime: 0,
    wakeMs: 30,
    resume: () =>
      new Promise((done) => setTimeout(() => done((audio.state = 'running')), audio.wakeMs)),
    suspend: async () => (audio.state = 'suspended'),
    createOscillator: () => node,
    createGain: () => node,
  }
  vi.stubGlobal('AudioContext', function () {
    return audio
  })
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } })
  const sound = await import('../../src/device/sound')
  sound.audioContext()
  return { audio, start, ...sound }
}

test('tones come back with a tap after an interruption, and obey their switch', async () => {
  const { audio, start, playTones } = await tapped()
  const { switches } = await import('../../src/device/switches')
  const beep = (atMs: number) => playTones([{ hz: 440, ms: 50, atMs }])
  for (const [at, state] of ['suspended', 'interrupted'].entries()) {
    audio.state = state
    beep(0)
    document.body.click()
    await pass(audio.wakeMs)
    beep(1000 + at * 1000)
  }
  switches.effects = false
  beep(4000)
  expect(start.mock.calls).toEqual([[1], [2]])
})

test('the speaker rests once the last tone is over, and the next tone wakes it', async () => {
  const { audio, start, playTones } = await tapped()
  playTones([{ hz: 440, atMs: 3000, ms: 1000 }])
  playTones(BEEP)
  await pass(5000)
  expect(audio.state).toBe('running')
  await pass(1500)
  expect(audio.state).toBe('suspended')
  playTones(BEEP)
  playTones(BEEP)
  await pass(30)
  expect(start).toHaveBeenCalledTimes(4)
  await pass(3000)
  expect(audio.state).toBe('suspended')
})

test('a tone for which the speaker wakes too late is left out', async () => {
  const { audio, start, playTones } = await tapped()
  await pass(3000)
  audio.wakeMs = 20_000
  playTones(BEEP)
  await pass(25_000)
  expect([start.mock.calls, audio.state]).toEqual([[], 'suspended'])
})

test('the speaker stays awake for as long as anything holds it', async () => {
  const { audio, holdAudio } = await tapped()
  await pass(3000)
  const [one, other] = [holdAudio(), holdAudio()]
  one()
  await pass(60_000)
  expect(audio.state).toBe('running')
  other()
  await pass(3000)
  expect(audio.state).toBe('suspended')
})
