import { expect, test } from 'vitest'
import type { Command } from '../../src/engine/commands'
import { takeSnapshot } from '../../src/engine/room/snapshot'
import { World } from '../support/world'
import { lobby, playing, tally } from './tally'

const STEERING: Command[] = [
  { type: 'choose', game: 'tally', settings: {} },
  { type: 'configure', game: 'tally', settings: { lengthMs: 5000 } },
  { type: 'addSeat', name: 'Dee', kind: 'bot' },
  { type: 'ease', id: 's2', on: true },
  { type: 'askFirst', on: true },
  { type: 'sitOut', out: true, seat: 's4' },
  { type: 'start', after: 0 },
  { type: 'pause' },
  { type: 'resume' },
  { type: 'end', match: 1 },
  { type: 'lock', locked: true },
  { type: 'givePoint', seat: 's1', points: 1 },
  { type: 'resetEvening' },
  {
    type: 'lineUp',
    name: 'Ours',
    settings: [{ game: 'tally', settings: { lengthMs: 5000 }, rounds: null }],
  },
  { type: 'dropProgramme' },
  { type: 'renamePlayer', id: 's2', name: 'Bea' },
  { type: 'remove', id: 's3' },
]
const HOST_ONLY: Command[] = [
  { type: 'giveRemote', to: 's2' },
  { type: 'offer', items: [] },
  { type: 'recode' },
  { type: 'reach', reach: 'offline' },
  { type: 'close' },
]

test('nobody has the remote until it is given, and then everyone sees who has', () => {
  const { guests, command } = lobby()
  const seen = () =>
    guests.map(({ client: { view } }) => [view!.room.remote, view!.me.steers, view!.me.hosts])
  expect(seen()).toEqual(Array(3).fill([null, false, false]))
  command({ type: 'giveRemote', to: 's2' })
  expect(seen()).toEqual([false, true, false].map((steers) => ['s2', steers, false]))
})

test('the holder may do all that the host’s controls do, and the host still may', () => {
  const { world, guests, command, room, hostRefusals } = lobby()
  command({ type: 'giveRemote', to: 's1' })
  for (const order of STEERING) guests[0].client.command(order)
  world.run()
  expect(room()).toMatchObject({ setup: { lengthMs: 5000 }, matches: 1, locked: true })
  command({ type: 'lock', locked: false })
  expect([guests[0].refusals, hostRefusals, room().locked]).toEqual([[], [], false])
})

test.each([...STEERING, { type: 'giveSeat', seat: 's3', to: 's2' } as const])(
  '$type is refused from any other guest, and from one who had the remote',
  (order) => {
    const { world, guests, command } = lobby()
    command({ type: 'addSeat', name: 'Dee', kind: 'local' })
    for (const to of ['s2', 's1']) command({ type: 'giveRemote', to })
    const before = world.room.state
    for (const { client } of guests.slice(1)) client.command(order)
    world.run()
    expect(guests.map(({ refusals }) => refusals)).toEqual([[], ['not-steering'], ['not-steering']])
    expect(world.room.state).toBe(before)
  },
)

test.each(HOST_ONLY)('$type is the host’s alone', (order) => {
  const { world, guests, command } = lobby()
  command({ type: 'giveRemote', to: 's1' })
  const before = world.room.state
  guests[0].client.command(order)
  world.run()
  expect([guests[0].refusals, world.room.state, world.room.offer]).toEqual([
    ['host-only'],
    before,
    null,
  ])
})

test('the holder cannot remove the host’s seat, give it away or have it take another', () => {
  const world = new World([tally], { hostName: 'Hal' })
  const [ada, ben] = ['Ada', 'Ben'].map((name) => world.join(name))
  world.host.command({ type: 'giveRemote', to: ada.id })
  ben.wire.cut()
  world.run(6000)
  ada.client.command({ type: 'remove', id: 's1' })
  ada.client.command({ type: 'giveSeat', seat: 's1', to: ada.id })
  ada.client.command({ type: 'giveSeat', seat: ben.id, to: 's1' })
  world.run()
  expect(ada.refusals).toEqual(['no-such-seat', 'seat-not-dropped', 'not-their-seat'])
})

test('only a seated guest can hold it', () => {
  const world = new World([tally], { hostName: 'Hal' })
  const refusals: string[] = []
  world.host.on('refusal', (code) => refusals.push(code))
  world.host.command({ type: 'addSeat', name: 'Dee', kind: 'local' })
  const screen = world.join('TV', { watch: true })
  for (const to of ['s1', 's2', screen.id, 's9']) world.host.command({ type: 'giveRemote', to })
  world.run()
  expect(refusals).toEqual(Array(4).fill('no-such-seat'))
})

test('it outlasts a drop, a reload and the host’s crash, and returns when its holder is gone', () => {
  const { world, guests, command, room } = playing()
  command({ type: 'giveRemote', to: 's1' })
  guests[0].wire.cut()
  world.run(6000)
  world.restartHost()
  const back = world.join('Ada', { token: guests[0].token })
  expect(back.client.view!.me.steers).toBe(true)
  back.client.command({ type: 'leave' })
  world.run()
  expect(room().remote).toBeNull()
})

test('the holder is sent the same game as without it', () => {
  const { world, guests, command } = playing()
  for (const { client } of guests) client.act('secret')
  world.run()
  const before = guests[0].client.view!.game
  command({ type: 'giveRemote', to: 's1' })
  expect(guests[0].client.view!.game).toBe(before)
})

test('hosting goes with the link: in mid-match a guest becomes the host, and the host a guest', () => {
  const first = new World([tally], { hostName: 'Hal' })
  const ada = first.join('Ada')
  first.host.command({ type: 'choose', game: 'tally', settings: {} })
  first.host.command({ type: 'start', after: 0 })
  first.run()
  for (const client of [first.host, ada.client]) client.act('secret')
  first.run()
  const { token } = first.host.identity as { token: string }
  const secrets = [first.host, ada.client].map(({ view }) => view!.game.secret)

  first.restartHost(takeSnapshot(first.room), ada.token)
  const hal = first.join('Hal', { token })
  expect(first.host.view).toMatchObject({
    me: { seat: ada.id, hosts: true, steers: true },
    room: { hostSeat: ada.id },
  })
  expect(hal.client.view!.me).toMatchObject({ seat: 's1', hosts: false, steers: false })
  expect([hal.client, first.host].map(({ view }) => view!.game.secret)).toEqual(secrets)
})

test('the host’s token does not open its seat from another device while it hosts', () => {
  const world = new World([tally], { hostName: 'Hal' })
  const { token } = world.host.identity as { token: string }
  expect(world.join('Hal', { token }).client.state).toEqual({ is: 'ended', reason: 'replaced' })
  expect(world.host.state.is).toBe('live')
})

test('whoever steers can rename a player, by the rules for any name', () => {
  const { command, room, hostRefusals } = lobby()
  const [first] = room().players
  for (const name of [first.name, ' ']) command({ type: 'renamePlayer', id: 's2', name })
  command({ type: 'renamePlayer', id: 'nobody', name: 'Bea' })
  expect(room().players[1].name).toBe(`${first.name} 2`)
  expect(hostRefusals).toEqual(['name-empty', 'no-such-seat'])
})
