import 'fake-indexeddb/auto'
import { enableAutoUnmount, flushPromises, mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import * as v from 'valibot'
import { afterEach, expect, test, vi } from 'vitest'
import { defineComponent, h, nextTick } from 'vue'
import { createMemoryHistory, createRouter } from 'vue-router'
import { manifests } from '../../../src/games/manifests'
import RoomFrame from '../../../src/app/room/RoomFrame.vue'
import type { GameManifest, Match } from '../../../src/games/manifest'
import type { RoomView } from '../../../src/engine/roomView'
import { whole } from '../../../src/engine/shapes'
import { announcement } from '../../../src/ui/announce'
import { toasts } from '../../../src/ui/toast'
import { fakeGame, fakeRoom, GUEST, TABLE } from './fakeRoom'

enableAutoUnmount(afterEach)
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  toasts.value = []
})

async function play(game: GameManifest, me = GUEST, changes: Partial<RoomView> = {}) {
  manifests.splice(0, Infinity, game)
  const running = { game: game.id, setup: 'setup', match: { id: 1, finished: false } }
  const room = await fakeRoom(me, { ...running, ...changes }, 'first view')
  const router = createRouter({
    history: createMemoryHistory(),
    routes: [{ path: '/', component: {} }],
  })
  const frame = mount(RoomFrame, {
    props: { handle: room.handle },
    global: { plugins: [createPinia(), router] },
  })
  await flushPromises()
  return { ...room, frame }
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
  const { frame, show } = await play(fakeGame('Snap', {}, { Phone }))
  const drawn = (instance = frame.vm.$) => instance.subTree
  const ours = ['RoomBar', 'PlayFrame', 'GameStage', 'WithScreens', 'FaultBoundary', 'RoomMenu']
  const trees = () => [drawn(), ...ours.map((name) => drawn(frame.getComponent({ name }).vm.$))]
  const before = trees()
  show({ game: 'second view' })
  await nextTick()
  expect(frame.text()).toContain('second view')
  expect(trees().filter((tree, index) => tree !== before[index])).toEqual([])
})

test('a device that is handed another seat gets a fresh screen for it', async () => {
  const Phone = showing((match) => `held by ${match.seat}`)
  const { frame, show } = await play(fakeGame('Snap', {}, { Phone }))
  show({ me: { ...GUEST, id: 's3', seat: 's3' } })
  await flushPromises()
  expect(frame.text()).toContain('held by s3')
})

test('a screen that throws gives way to a notice, and can be tried again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const Phone = showing((match) => {
    if (match.view.value === 'first view') throw new Error('broken')
    return 'mended'
  })
  const { frame, show } = await play(fakeGame('Snap', {}, { Phone }))
  expect(frame.get('[role="alert"]').text()).toContain('seats and scores are kept')
  expect(frame.find('[aria-label="Menu"]').exists()).toBe(true)
  expect(logged).toHaveBeenCalledWith(new Error('broken'))
  show({ game: 'second view' })
  await frame.get('.fault button').trigger('click')
  expect(frame.text()).toContain('mended')
})

const TEXT_ONLY = { view: v.string(), cue: v.string(), setup: v.string() }

test('a view that does not fit leaves the last one up, under a notice, until one does', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const Phone = showing((match) => String(match.view.value))
  const { frame, show } = await play(fakeGame('Snap', {}, { Phone, shapes: TEXT_ONLY }))
  const screen = frame.getComponent(Phone).vm.$.uid
  show({ game: 1 })
  show({ game: 2 })
  await nextTick()
  expect(frame.get('[role="alert"]').text()).toContain('cannot read')
  expect(frame.getComponent(Phone).text()).toBe('first view')
  expect(logged).toHaveBeenCalledOnce()

  show({ game: 'second view' })
  await nextTick()
  expect(frame.find('[role="alert"]').exists()).toBe(false)
  expect(frame.getComponent(Phone).text()).toBe('second view')
  expect(frame.getComponent(Phone).vm.$.uid).toBe(screen)
})

test('a screen is not mounted before a view fits, and hears only the cues that do', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const Phone = showing(() => 'mounted')
  const shapes = { ...TEXT_ONLY, view: v.number() }
  const { frame, show, cue } = await play(fakeGame('Snap', {}, { Phone, shapes }))
  expect(frame.get('[role="alert"]').text()).toContain('cannot read')
  expect(frame.text()).not.toContain('mounted')

  show({ game: 1 })
  await nextTick()
  const heard = vi.fn()
  frame.getComponent(Phone).props('match').onCue(heard)
  for (const each of [null, 'snap', {}]) cue(each)
  await nextTick()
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
  const refusals = new Map([
    ['not-your-turn', 'Wait for your turn.'],
    ['hushed', ''],
  ])
  const { refuse } = await play(fakeGame('Snap', {}, { refusal: (own) => refusals.get(own) }))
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
  expect(host.commands).toEqual([{ type: 'resume', match: 1, pausedAt: 5 }])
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

test('the remote comes and goes in a match, and the game’s screen stays up', async () => {
  const Phone = showing((match) => `${match.steers} [${match.carries}] ${match.steeredBy}`)
  const { frame, show, change } = await play(fakeGame('Snap', {}, { Phone }))
  const screen = frame.getComponent(Phone)
  const seen = () => [
    screen.text(),
    ...['aria-label="Pause"', 'data-testid="hosting"'].map((one) =>
      frame.find(`[${one}]`).exists(),
    ),
  ]
  expect(seen()).toEqual(['false [] null', false, false])
  show({ me: { ...GUEST, steers: true } })
  change({ remote: 's2' })
  await nextTick()
  expect(seen()).toEqual(['true [] Player 2', true, false])
  show({ me: { ...GUEST, steers: true, hosts: true, carries: ['s3'] } })
  change({ remote: null })
  await nextTick()
  expect(seen()).toEqual(['true [s3] null', true, true])
})

test('a tap that waits for the host is shown, and so is one that was given up', async () => {
  const { frame, setWaiting, refuse } = await play(fakeGame('Snap'))
  setWaiting(true)
  await nextTick()
  expect(frame.get('[data-testid="connection-banner"]').text()).toContain('Your tap is sent when')
  setWaiting(false)
  refuse('unanswered')
  await nextTick()
  expect(frame.find('[data-testid="connection-banner"]').exists()).toBe(false)
  expect(toasts.value[0].text).toContain('last tap got no answer')
})

const MODES = { ...TEXT_ONLY, setup: whole(v.object({ mode: v.picklist(['classic']) })) }

test.each([
  ['game', { game: 'lowball' }, 'Update Parlour to play Lowball.'],
  ['mode', { setup: { mode: 'king-of-the-hill' } }, 'to play Snap with “King of the hill”.'],
  ['version', { gameVersion: 2, setup: { mode: 'classic' } }, 'Update Parlour to play Snap.'],
  ['version and mode', { gameVersion: 2, setup: { mode: 'hotPotato' } }, 'with “Hot potato”.'],
])('a guest that lacks the chosen %s is told to update, by name', async (_, lacked, words) => {
  for (const match of [null, { id: 1, finished: false }]) {
    const { frame } = await play(fakeGame('Snap', {}, { shapes: MODES }), GUEST, {
      ...lacked,
      match,
    })
    expect(frame.get('[role="alert"]').text()).toContain(words)
    expect(frame.get('[role="alert"] button').text()).toBe('Update')
    expect(frame.text()).not.toMatch(/No game is chosen|Snap setup/)
  }
})

test('a guest whose game is the newer one is told that the host must update', async () => {
  const { frame } = await play(fakeGame('Snap', { version: 2 }))
  expect(frame.get('[role="alert"]').text()).toContain('The host has an older Snap.')
  expect(frame.text()).not.toContain('Snap phone')
})
