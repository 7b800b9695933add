import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, beforeEach, vi } from 'vitest'
import { shallowRef, type Component } from 'vue'
import type { MotionState, SampleListener } from '../../../src/device/motion'
import { playTones } from '../../../src/device/sound'
import { speak } from '../../../src/device/speech'
import { applyPatch, diff } from '../../../src/engine/patch'
import type { JoustView } from '../../../src/games/joust/rules/shapes'
import { fakeMatch } from '../../support/match'
import type { Arena, Forces } from './arena'

const SETTLE_MS = 300

export function useStage() {
  beforeEach(() => {
    vi.useFakeTimers()
    vi.clearAllMocks()
  })
  enableAutoUnmount(afterEach)
  afterEach(() => vi.useRealTimers())
}

/** These two need the test file to mock the sound and speech modules. */
export const said = () => vi.mocked(speak).mock.calls.map(([words]) => words)
export const timesPlayed = (effect: unknown) =>
  vi.mocked(playTones).mock.calls.filter(([tones]) => tones === effect).length

export function fakeMotion(state: MotionState = 'on') {
  const listeners = new Set<SampleListener>()
  return {
    state: shallowRef(state),
    request: vi.fn(async () => {}),
    onSample(listener: SampleListener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    feel: (force: number) => listeners.forEach((listener) => listener(force, 0)),
  }
}

/** Mounts a screen that follows real rules, with its view patched as a room would patch it. */
export function show(
  screen: Component,
  game: Arena,
  { seat = null as string | null, steers = seat === null, announces = steers, props = {} } = {},
) {
  const rules = game.match
  const who = { seat, steers }
  const { players, now } = rules
  const match = fakeMatch({ view: rules.view(who), seat, steers, announces, players, now })
  const wrapper = mount(screen, { props: { match, ...props } })
  let cuesSeen = rules.cues.length

  async function sync(ms = 100) {
    match.time = rules.now
    const patch = diff(match.view.value, rules.view(who))
    if (patch !== undefined) match.view.value = applyPatch(match.view.value, patch) as JoustView
    await vi.advanceTimersByTimeAsync(ms)
    for (const { audience, cue } of rules.cues.slice(cuesSeen)) {
      if (audience === 'all' || audience === seat) match.cue(cue)
    }
    cuesSeen = rules.cues.length
  }

  async function run(ms: number, forces?: Forces) {
    for (let left = ms; left > 0; left -= 100) {
      if (game.playing()) game.run(100, forces)
      else rules.tick(100)
      await sync()
    }
  }

  /** Lets a table build the rest of its screen, in no time on the room's clock. */
  const settle = () => vi.advanceTimersByTimeAsync(SETTLE_MS)

  const all = (id: string) => wrapper.findAll(`[data-testid="${id}"]`)
  const texts = (id: string) => all(id).map((element) => element.text())
  const button = (name: string) =>
    wrapper.findAll('button').find((each) => each.text().startsWith(name))
  return { match, wrapper, sync, run, settle, all, texts, button }
}
