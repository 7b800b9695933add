import { afterEach, expect, test, vi } from 'vitest'
import { audioContext } from '../../../src/device/sound'
import { onSpeak } from '../../../src/device/speech'
import { playMusic } from '../../../src/games/joust/ui/sound/music'

vi.mock('../../../src/device/sound')
vi.mock('../../../src/device/speech', () => ({ onSpeak: vi.fn(() => () => {}) }))
afterEach(() => vi.useRealTimers())

/** Notes when each sound starts, and each fade of the whole. */
function listen(state = 'running') {
  vi.useFakeTimers({ now: 0 })
  const starts = new Set<number>()
  const fades: [to: number, at: number][] = []
  const ignore = () => {}
  const param = () => ({
    setValueAtTime: ignore,
    linearRampToValueAtTime: ignore,
    exponentialRampToValueAtTime: ignore,
    cancelScheduledValues: ignore,
    setTargetAtTime: (to: number, at: number) => fades.push([to, at]),
  })
  const node = () => ({
    gain: param(),
    frequency: param(),
    connect: (next: unknown) => next,
    disconnect: ignore,
    start: (at: number) => starts.add(at),
    stop: ignore,
  })
  const audio = {
    state,
    get currentTime() {
      return Date.now() / 1000
    },
    createGain: node,
    createOscillator: node,
    createBiquadFilter: node,
  }
  vi.mocked(audioContext).mockReturnValue(audio as unknown as AudioContext)
  function stepsIn(ms: number) {
    starts.clear()
    vi.advanceTimersByTime(ms)
    return starts.size
  }
  return { audio, fades, stepsIn }
}

test('the fast phase doubles the tempo, and undoing stops the music', () => {
  const { stepsIn } = listen()
  let fast = false
  const stop = playMusic(() => fast)
  const slowSteps = stepsIn(28_000)
  fast = true
  expect(stepsIn(28_000) / slowSteps).toBeCloseTo(2, 1)
  stop()
  expect(stepsIn(5000)).toBe(0)
})

test('the music ducks under speech, and comes back after it', () => {
  const { fades, stepsIn } = listen()
  playMusic(() => false)
  stepsIn(1000)
  vi.mocked(onSpeak).mock.lastCall![0](1500)
  const [[low, from], [full, until]] = fades
  expect([from, until, low < full / 3]).toEqual([1, 2.5, true])
})

test('locked audio gets no notes, and no backlog once it is unlocked', () => {
  const { audio, stepsIn } = listen('suspended')
  playMusic(() => false)
  expect(stepsIn(10_000)).toBe(0)
  audio.state = 'running'
  expect(stepsIn(100)).toBe(1)
})
