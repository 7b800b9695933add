import { enableAutoUnmount, flushPromises, mount, type VueWrapper } from '@vue/test-utils'
import { afterEach, expect, test } from 'vitest'
import LobbyScreen from '../../../src/app/lobby/LobbyScreen.vue'
import { manifests } from '../../../src/games/manifests'
import type { RoomView } from '../../../src/engine/roomView'
import { toasts } from '../../../src/ui/toast'
import { makePlayer, makePlayers } from '../../support/rules'
import { fakeGame, fakeRoom, GUEST, TABLE } from '../room/fakeRoom'

enableAutoUnmount(afterEach)

const find = (lobby: VueWrapper, words: string) =>
  lobby.findAll('button').find((button) => button.text().startsWith(words))

async function press(lobby: VueWrapper, words: string) {
  await find(lobby, words)!.trigger('click')
  await flushPromises()
}

async function show(games = [fakeGame('Snap')], changes: Partial<RoomView> = {}, me = TABLE) {
  manifests.splice(0, Infinity, ...games)
  const room = await fakeRoom(me, { game: games[0].id, ...changes })
  const lobby = mount(LobbyScreen, { props: { handle: room.handle } })
  await flushPromises()
  return { lobby, ...room }
}

function slowGame(title: string) {
  let finish = (_settings: unknown) => {}
  const settings = new Promise((resolve) => (finish = resolve))
  return { game: fakeGame(title, {}, { storedSettings: () => settings }), finish }
}

test('a new room chooses the first game, with the settings that this device used last', async () => {
  const game = fakeGame('Snap')
  const { commands } = await show([game, fakeGame('Whist')], { game: null })
  expect(commands).toEqual([{ type: 'choose', game: game.id, settings: { of: 'Snap' } }])
})

test('a room that has a game keeps it, and shows its settings', async () => {
  const { lobby, commands } = await show()
  expect(commands).toEqual([])
  expect(lobby.text()).toContain('Snap setup')
})

test('a Start tapped twice while the choice is loading waits for it, and is sent once', async () => {
  const { game, finish } = slowGame('Whist')
  const { lobby, commands } = await show([fakeGame('Snap'), game], { matches: 4 })
  await press(lobby, 'Whist')
  expect(find(lobby, 'Whist')!.attributes('aria-pressed')).toBe('true')
  await press(lobby, 'Start')
  await press(lobby, 'Start')
  expect(commands).toEqual([])
  finish({})
  await flushPromises()
  expect(commands).toEqual([
    { type: 'choose', game: game.id, settings: {} },
    { type: 'start', after: 4, without: [] },
  ])
})

test('a slow choice does not overtake a later one', async () => {
  const { game, finish } = slowGame('Whist')
  const snap = fakeGame('Snap')
  const { lobby, commands } = await show([snap, game])
  await press(lobby, 'Whist')
  await press(lobby, 'Snap')
  finish({})
  await flushPromises()
  expect(commands).toMatchObject([{ type: 'choose', game: snap.id }])
})

test('a game that does not load says so, and the earlier one can still start', async () => {
  const broken = fakeGame('Whist', { screens: () => Promise.reject(new Error('offline')) })
  const { lobby, commands } = await show([fakeGame('Snap'), broken])
  await press(lobby, 'Whist')
  expect(toasts.value.at(-1)?.text).toContain('Whist did not load')
  expect(find(lobby, 'Snap')!.attributes('aria-pressed')).toBe('true')
  await press(lobby, 'Start')
  expect(commands).toMatchObject([{ type: 'start' }])
})

test('Start says how many players are missing, and does not count those who sit out', async () => {
  const players = [...makePlayers(2), makePlayer(3, { sittingOut: true })]
  const { lobby } = await show(undefined, { players })
  expect(find(lobby, 'Start')!.element.disabled).toBe(true)
  expect(find(lobby, 'Start')!.text()).toContain('Snap needs 1 more player.')
})

test.each([
  [['s4'], [{ type: 'start', after: 0, without: ['s4'] }]],
  [[], [{ type: 'start', after: 0, without: [] }]],
  [null, []],
])('with someone dropped, Start follows the host’s answer %j', async (answer, sent) => {
  const players = [...makePlayers(3), makePlayer(4, { presence: 'dropped' })]
  const { lobby, commands, handle } = await show(undefined, { players })
  await press(lobby, 'Start')
  expect(commands).toEqual([])
  expect(handle.question.value!.dropped).toEqual([players[3]])
  handle.question.value!.answer(answer)
  await flushPromises()
  expect(commands).toEqual(sent)
})

test('the lobby says who would not be dealt in, and why', async () => {
  const players = [
    ...makePlayers(4),
    makePlayer(5, { name: 'Eve' }),
    makePlayer(6, { name: 'Fay', kind: 'local' }),
  ]
  const { lobby } = await show(undefined, { players })
  expect(lobby.text()).toContain('Snap takes 4 players, so Eve will watch.')
  expect(lobby.text()).toContain('Snap needs a device each, so Fay will watch.')
})

test('every seat shows its state in words, and someone who is gone has none', async () => {
  const players = [
    makePlayer(1, { name: 'Ann' }),
    makePlayer(2, { name: 'Ben', sittingOut: true }),
    makePlayer(3, { name: 'Cy', presence: 'dropped' }),
    makePlayer(4, { presence: 'gone' }),
  ]
  const { lobby } = await show(undefined, { players, hostSeat: 's1' }, GUEST)
  const seats = lobby.findAll('[data-testid="seat"]').map((seat) => seat.text())
  expect(seats).toEqual(['AnnHost', 'BenSitting out · You', 'CyDropped'])
})

test('a guest has none of the host’s controls, and can sit out', async () => {
  const game = fakeGame('Snap', { seats: { bot: true, local: true } })
  const { lobby, commands } = await show([game], { evening: { s1: 2 } }, GUEST)
  expect(lobby.findAll('button').map((button) => button.text())).toEqual([
    'No phone?',
    'All points',
    'How to play',
  ])
  expect(lobby.text()).toContain('Waiting for the host to start.')
  await lobby.get('input[type="checkbox"]').setValue(true)
  expect(commands).toEqual([{ type: 'sitOut', out: true }])
})

test('bots are offered only for a game that takes them', async () => {
  expect(find((await show()).lobby, 'Add a bot')).toBeUndefined()
  const players = [makePlayer(1, { name: 'Rook' })]
  const { lobby, commands } = await show([fakeGame('Snap', { seats: { bot: true } })], { players })
  await press(lobby, 'Add a bot')
  expect(commands).toEqual([{ type: 'addSeat', name: 'Domino', kind: 'bot' }])
})

test('the evening’s table ranks everyone, and is reset from its sheet', async () => {
  const players = ['Ann', 'Ben', 'Cy'].map((name, index) => makePlayer(index + 1, { name }))
  const { lobby, commands } = await show(undefined, { players, evening: { s1: 1, s3: 4 } })
  const names = lobby.findAll('[data-testid="evening"] bdi').map((name) => name.text())
  expect(names).toEqual(['Cy', 'Ann', 'Ben'])
  await press(lobby, 'Change')
  await press(lobby, 'Reset the totals')
  expect(commands).toEqual([{ type: 'resetEvening' }])
})

test('in a crowded room the evening’s table names its leaders, with all points a tap away', async () => {
  const { lobby } = await show(undefined, { players: makePlayers(12), evening: { s1: 7, s2: 7 } })
  expect(lobby.text()).toContain('Player 1 and Player 2 lead with 7')
  expect(
    lobby
      .findAll('[data-testid="points"]')
      .map((one) => one.text())
      .join(''),
  ).toBe('770000000000')
  await press(lobby, 'All points')
  expect(lobby.findAll('[data-testid="evening"] li')).toHaveLength(12)
})

test('a table offers the remote beside each player who has a phone, and takes it back', async () => {
  const players = [makePlayer(1, { name: 'Ann' }), makePlayer(2, { kind: 'local' })]
  const { lobby, commands, change } = await show(undefined, { players })
  await lobby.get('[aria-label="Give the remote to Ann"]').trigger('click')
  change({ remote: 's1' })
  await flushPromises()
  expect(lobby.findAll('[data-testid="seat"] button')).toHaveLength(1)
  expect(lobby.get('[data-testid="seat"]').text()).toContain('Has the remote')
  await lobby.get('[aria-label="Take the remote from Ann"]').trigger('click')
  expect(commands).toEqual(['s1', null].map((to) => ({ type: 'giveRemote', to })))
})

test('the remote has the host’s controls, and cannot pass itself on', async () => {
  const { lobby } = await show(undefined, { remote: 's2' }, { ...GUEST, steers: true })
  expect(lobby.findAll('button').map((button) => button.text())).toEqual([
    'Snap',
    'Plan the evening',
    'How to play',
    'Start',
  ])
})

test('a choice on one screen gives way to a later one on the other that steers', async () => {
  const games = [fakeGame('Snap'), fakeGame('Whist')]
  const { lobby, change } = await show(games)
  await press(lobby, 'Whist')
  for (const { id } of [games[1], games[0]]) {
    change({ game: id })
    await flushPromises()
  }
  expect(find(lobby, 'Snap')!.attributes('aria-pressed')).toBe('true')
})

test('everyone sees whose phone needs an update, and that they will watch', async () => {
  const players = [...makePlayers(3), makePlayer(4, { name: 'Di', outdated: true })]
  const { lobby } = await show(undefined, { players })
  expect(lobby.findAll('[data-testid="seat"]')[3].text()).toContain('Needs an update')
  expect(lobby.text()).toContain('so Di will watch.')
})
