import { expect, test } from 'vitest'
import { World } from '../support/world'
import { lobby, playing, tally } from './tally'

const names = (count: number) => Array.from({ length: count }, (_, index) => `Guest ${index}`)
const ended = (reason: string) => ({ is: 'ended', reason })

test('guests who join at once are all seated, each with a number of their own', () => {
  const { world, room } = lobby([])
  for (const name of names(12)) {
    world.connect(world.page({ token: world.newToken(), name, watch: false, code: null }))
  }
  world.run()
  expect(room().players.map(({ number }) => number)).toEqual(names(12).map((_, at) => at + 1))
})

test('the 21st arrival watches, the 31st is refused, and a free seat goes to who waited', () => {
  const { world, guests, room, command } = lobby(names(30))
  expect([room().players.length, room().spectators.length]).toEqual([20, 10])
  expect(world.join('Late').client.state).toEqual(ended('room-full'))
  command({ type: 'remove', id: guests[4].id })
  expect(guests[20].client.view!.me.seat).toBe(guests[20].id)
  expect(room().players.at(-1)).toMatchObject({ name: 'Guest 20', number: 5 })
})

test('a spectator who has dropped gives way to a new one', () => {
  const { world, guests } = lobby(names(30))
  guests[25].wire.cut()
  world.run(6000)
  expect(world.join('Late').client.state.is).toBe('live')
})

test('a screen that joined to watch gets no seat, and the sound if the host has a seat', () => {
  const { world } = lobby()
  const { client } = world.join('TV', { watch: true })
  expect(client.view!.me).toMatchObject({ seat: null, announces: false })
  expect(world.host.view!.me.announces).toBe(true)

  const phones = new World([tally], { hostName: 'Ada' })
  expect(phones.host.view!.me).toMatchObject({ seat: 's1', announces: true })
  expect(phones.join('TV', { watch: true }).client.view!.me.announces).toBe(true)
  expect(phones.host.view!.me.announces).toBe(false)
})

test.each([
  ['', 'name-empty'],
  [' \u200b ', 'name-empty'],
  ['\u2800', 'name-empty'],
  ['\u3164\u2800\ufffc', 'name-empty'],
  ['x'.repeat(21), 'name-too-long'],
])('the name %j is refused as %s, and takes no seat', (name, reason) => {
  const { world, room } = lobby([])
  expect(world.join(name).client.state).toEqual(ended(reason))
  expect(room().players).toEqual([])
})

test('a name never identifies a seat', () => {
  const { room } = lobby(['Ada', ' a DA ', 'Ada\u2800'])
  expect(room().players.map(({ name }) => name)).toEqual(['Ada', 'a DA 2', 'Ada 3'])
})

test('a guest who means another room is told so', () => {
  const { world } = lobby()
  expect(world.join('Di', { code: 'ZZZZZZ' }).client.state).toEqual(ended('wrong-room'))
})

test('a locked room refuses strangers, and lets its own seats back in', () => {
  const { world, guests, command } = lobby()
  command({ type: 'lock', locked: true })
  expect(world.join('Di').client.state).toEqual(ended('locked'))
  expect(world.join('Other name', { token: guests[0].token }).id).toBe(guests[0].id)
})

test('a reload leads back to the same seat and secret, and nobody sees a drop', () => {
  const { world, guests, game } = playing()
  const [ada] = guests
  ada.client.act('secret')
  world.run()
  const { secret } = ada.client.view!.game as { secret: number }
  ada.client.close()
  world.run(2000)
  const again = world.join('Ada', { token: ada.token })
  world.run(10_000)
  expect(again.client.view!.game).toMatchObject({ secret })
  expect(game().log).toEqual([])
})

test('of two pages with one token the newer wins, even if the older was offline at the time', () => {
  const { world, guests } = lobby()
  const [ada, ben] = guests
  ben.wire.cut()
  const newer = [ada, ben].map(({ token }) => world.join('Again', { token }))
  world.connect(ben.client)
  world.run()
  expect([ada.client.state, ben.client.state]).toEqual([ended('replaced'), ended('replaced')])
  expect(newer.map(({ client }) => client.state.is)).toEqual(['live', 'live'])
})

test.each([
  [10, 50],
  [50, 10],
])('of two links from one page (%i and %i ms slow), the extra closes silently', (one, two) => {
  const { world, guests, room } = playing()
  const [{ client }] = guests
  const states: string[] = []
  client.on('state', ({ is }) => states.push(is))
  const wires = [guests[0].wire, world.connect(client, () => one), world.connect(client, () => two)]
  world.run(1000)
  expect(wires.map(({ open }) => open)).toEqual([false, false, true])
  expect(states).toEqual([])
  expect(room().players).toHaveLength(3)
})

test('a player is dropped after 5 s of silence, and returns with the next word', () => {
  const { world, guests, room, game } = playing()
  guests[0].wire.stall()
  world.run(4999)
  expect(room().players[0].presence).toBe('present')
  world.run(1)
  expect(room().players[0].presence).toBe('dropped')
  guests[0].wire.heal()
  world.run()
  expect(game().log).toEqual(['s1 dropped', 's1 returned'])
  expect(guests[0].client.view!.game).toEqual(game())
})

test('closing the room tells everyone', () => {
  const { guests, command } = playing()
  command({ type: 'close' })
  for (const { client } of guests) expect(client.state).toEqual(ended('closed'))
})

test('people who come and go during a match do not pile up', () => {
  const { world, room, command } = playing()
  for (let visit = 0; visit < 100; visit++) {
    world.join('Visitor').client.command({ type: 'leave' })
    world.run()
  }
  expect(room().players).toHaveLength(23)
  command({ type: 'end', match: 1 })
  expect(room().players).toHaveLength(3)
})
