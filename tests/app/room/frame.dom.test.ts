import { enableAutoUnmount, flushPromises, mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import * as v from 'valibot'
import { afterEach, expect, test, vi } from 'vitest'
import { defineComponent, h, nextTick } from 'vue'
import { manifests } from '../../../src/app/manifests'
import RoomFrame from '../../../src/app/room/RoomFrame.vue'
import type { GameManifest, Match } from '../../../src/games/manifest'
import { announcement } from '../../../src/ui/announce'
import { toasts } from '../../../src/ui/toast'
import { fakeMatch } from '../../support/match'
import { fakeGame, fakeRoom, GUEST, TABLE } from './fakeRoom'

enableAutoUnmount(afterEach)
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  toasts.value = []
})

async function play(game: GameManifest, me = GUEST) {
  manifests.splice(0, Infinity, game)
  const room = fakeRoom(me, { game: game.id, match: { id: 1, finished: false } })
  const match = fakeMatch({ view: 'first view', seat: me.seat })
  room.match.value = match
  const frame = mount(RoomFrame, {
    props: { handle: room.handle },
    global: { plugins: [createPinia()], stubs: { ConnectionBanner: true } },
  })
  await flushPromises()
  return { ...room, frame, match, holdMatch: (next: Match) => (room.match.value = next) }
}

/** Like a game's screen, it takes its match once, when it is mounted. */
const showing = (draw: (match: Match) => string) =>
  defineComponent(
    ({ match }: { match: Match }) =>
      () =>
        h('p', draw(match)),
    {
      props: { match: { type: Object, required: true } },
    },
  )

test('a seat gets the phone screen, and a table or a spectator the public one', async () => {
  const spectator = { ...GUEST, seat: null }
  expect((await play(fakeGame('Snap'))).frame.text()).toContain('Snap phone')
  expect((await play(fakeGame('Snap'), TABLE)).frame.text()).toContain('Snap table')
  expect((await play(fakeGame('Snap'), spectator)).frame.text()).toContain('Snap table')
})

test('a new view redraws the game’s screen, and nothing of the room’s', async () => {
  const Phone = showing((match) => String(match.view.value))
  const { frame, match } = await play(fakeGame('Snap', {}, { Phone }))
  const drawn = (instance = frame.vm.$) => instance.subTree
  const ours = [
    'RoomBar',
    'PlayFrame',
    'GameStage',
    'WithScreens',
    'FaultBoundary',
    'MatchScreen',
    'RoomMenu',
  ]
  const trees = () => [drawn(), ...ours.map((name) => drawn(frame.getComponent({ name }).vm.$))]
  const before = trees()
  match.view.value = 'second view'
  await nextTick()
  expect(frame.text()).toContain('second view')
  expect(trees().filter((tree, index) => tree !== before[index])).toEqual([])
})

test('a device that is handed another seat gets a fresh screen for it', async () => {
  const Phone = showing((match) => `held by ${match.seat}`)
  const { frame, holdMatch } = await play(fakeGame('Snap', {}, { Phone }))
  holdMatch(fakeMatch({ view: 'first view', seat: 's3' }))
  await flushPromises()
  expect(frame.text()).toContain('held by s3')
})

test('a screen that throws gives way to a notice, and can be tried again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const Phone = showing((match) => {
    if (match.view.value === 'first view') throw new Error('broken')
    return 'mended'
  })
  const { frame, match } = await play(fakeGame('Snap', {}, { Phone }))
  expect(frame.get('[role="alert"]').text()).toContain('seats and scores are kept')
  expect(frame.find('[aria-label="Menu"]').exists()).toBe(true)
  expect(logged).toHaveBeenCalledWith(new Error('broken'))
  match.view.value = 'second view'
  await frame.get('.fault button').trigger('click')
  expect(frame.text()).toContain('mended')
})

const TEXT_ONLY = { view: v.string(), cue: v.string(), setup: v.string() }

test('a view that does not fit leaves the last one up, under a notice, until one does', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const Phone = showing((match) => String(match.view.value))
  const { frame, match } = await play(fakeGame('Snap', {}, { Phone, shapes: TEXT_ONLY }))
  const screen = frame.getComponent(Phone).vm.$.uid
  match.view.value = 1
  match.view.value = 2
  await nextTick()
  expect(frame.get('[role="alert"]').text()).toContain('cannot read')
  expect(frame.getComponent(Phone).text()).toBe('first view')
  expect(logged).toHaveBeenCalledOnce()

  match.view.value = 'second view'
  await nextTick()
  expect(frame.find('[role="alert"]').exists()).toBe(false)
  expect(frame.getComponent(Phone).text()).toBe('second view')
  expect(frame.getComponent(Phone).vm.$.uid).toBe(screen)
})

test('a screen is not mounted before a view fits, and hears only the cues that do', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const Phone = showing(() => 'mounted')
  const shapes = { ...TEXT_ONLY, view: v.number() }
  const { frame, match } = await play(fakeGame('Snap', {}, { Phone, shapes }))
  expect(frame.get('[role="alert"]').text()).toContain('cannot read')
  expect(frame.text()).not.toContain('mounted')

  match.view.value = 1
  await nextTick()
  const heard = vi.fn()
  frame.getComponent(Phone).props('match').onCue(heard)
  for (const cue of [null, 'snap', {}]) match.cue(cue)
  expect(heard.mock.calls).toEqual([['snap']])
})

test('screens that fail to load can be asked for again', async () => {
  const { screens } = fakeGame('Snap')
  const flaky = vi.fn(screens).mockRejectedValueOnce(new Error('offline'))
  const { frame } = await play(fakeGame('Snap', { screens: flaky }))
  expect(frame.get('[role="alert"]').text()).toContain('did not load')
  await frame.get('.fault button').trigger('click')
  await flushPromises()
  expect(frame.text()).toContain('Snap phone')
})

test.each([
  ['not-your-turn', ['Wait for your turn.']],
  ['host-only', ['Only the host can do that.']],
  ['constructor', ['That cannot be done just now.']],
  ['stale', []],
  ['hushed', []],
])('the refusal %s shows as %j', async (code, sentences) => {
  const refusals = { 'not-your-turn': 'Wait for your turn.', hushed: '' }
  const { refuse } = await play(fakeGame('Snap', {}, { refusals }))
  refuse(code)
  expect(toasts.value.map(({ text }) => text)).toEqual(sentences)
})

test('a pause is shown and announced, and only the host can end it', async () => {
  const guest = await play(fakeGame('Snap'))
  const host = await play(fakeGame('Snap'), TABLE)
  for (const room of [guest, host]) room.change({ clock: { floor: 5, shift: null } })
  await flushPromises()
  expect(guest.frame.text()).toContain('Waiting for the host to resume.')
  expect(announcement.value?.text).toContain('Paused.')
  expect(guest.frame.find('[aria-label="Resume"]').exists()).toBe(false)
  await host.frame.get('[aria-label="Resume"]').trigger('click')
  expect(host.commands).toEqual([{ type: 'resume' }])
})

test('a delayed resume counts down 3, 2, 1 and goes', async () => {
  const { frame, change, resumesIn } = await play(fakeGame('Snap'))
  vi.useFakeTimers()
  const end = Date.now() + 2990
  resumesIn.mockImplementation(() => Math.max(0, end - Date.now()))
  change({ clock: { floor: 5, shift: 3000 } })
  await nextTick()
  for (const second of ['3', '2', '1']) {
    expect(frame.get('[data-testid="resume-countdown"] strong').text()).toBe(second)
    await vi.advanceTimersByTimeAsync(1000)
  }
  expect(frame.find('[data-testid="resume-countdown"]').exists()).toBe(false)
})
