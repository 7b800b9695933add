import { expect, test } from 'vitest'
import { CARRY_ON_AFTER_MS } from '../../src/moving/role'
import { gathered, OFFER_MS } from './scene'

test('after 15 s each stand-in offers, the rest are told whose phones can, and all follow', () => {
  const { venue, host, guests, start, offering, carryOn, expectRoomAt } = gathered()
  const [ada, ben, cy, di] = guests
  start()
  host.kill()
  venue.run(CARRY_ON_AFTER_MS - 1100)
  expect(offering()).toEqual([])
  venue.run(3000)
  expect(offering()).toEqual(['Ada', 'Ben', 'Cy'])
  expect([...di.device.prospects.others].sort()).toEqual([ada.id, ben.id, cy.id])
  carryOn(ben)
  expectRoomAt(ben)
  expect(di.view.room).toMatchObject({ match: null, game: 'tally', helm: { voided: true } })
  venue.command({ type: 'start', after: di.view.room.matches })
  expect(di.view.room.helm.voided).toBe(false)
})

test('a host that wakes with no successor has lost nothing, and every spare works again', () => {
  const { venue, host, guests, start, offering, expectRoomAt } = gathered()
  start({ lengthMs: 30_000 })
  for (let sleep = 0; sleep < 3; sleep++) {
    host.freeze()
    venue.run(60_000)
    expect(offering()).toHaveLength(3)
    host.thaw()
    venue.run(8000)
    expectRoomAt(host)
    expect([offering(), guests[3].view.room.match]).toEqual([[], { id: 1, finished: false }])
  }
})

test.each([
  ['a stand-in', 2],
  ['another guest', 3],
])('a reloaded host pairs once with %s, and all are back in the same round', (_, scanned) => {
  const { venue, host, guests, start, expectRoomAt } = gathered()
  start()
  guests[1].client.act('secret')
  venue.run(100)
  const { secret } = guests[1].view.game as { secret }
  host.reload()
  venue.run(120_000)
  expect(host.view.room.helm.standIns.map(({ id }) => id)).toEqual(['s2', 's3', 's4'])
  guests[scanned].dial(host)
  venue.run(1000)
  expectRoomAt(host)
  expect(guests[1].view.game).toMatchObject({ secret })
})

test('a stand-in that is cut off alone offers nothing, and is replaced', () => {
  const { venue, host, guests, offering, expectRoomAt } = gathered()
  const [ada, ben, cy, di] = guests
  ada.side = 1
  venue.run(120_000)
  expect(offering()).toEqual([])
  expect(host.view.room.helm.standIns.map(({ id }) => id)).toEqual([ben.id, cy.id, di.id])
  ada.side = 0
  venue.run(3000)
  expectRoomAt(host)
  expect(ada.kept).toBeNull()
})

test('a stand-in with an older checkpoint leaves the offer to those with the latest', () => {
  const { venue, host, guests, start, offering } = gathered()
  guests[0].freeze()
  start({ lengthMs: 10_000 })
  venue.run(20_000)
  host.kill()
  guests[0].thaw()
  venue.run(OFFER_MS + 5000)
  expect(offering()).toEqual(['Ben', 'Cy', 'Di'])
})

test('the only guest offers by itself, from the checkpoint that it saved before a reload', () => {
  const { venue, host, guests, carryOn, expectRoomAt } = gathered(['Ada'])
  venue.command({ type: 'lock', locked: true })
  host.kill()
  guests[0].reload()
  carryOn(guests[0])
  expectRoomAt(guests[0])
  expect(guests[0].view.room.locked).toBe(true)
})

test('guests that have all reloaded scan a stand-in, which can then carry on', () => {
  const { venue, host, guests, offering, carryOn, expectRoomAt } = gathered()
  host.kill()
  for (const guest of guests) guest.reload()
  venue.run(OFFER_MS)
  expect(offering()).toEqual([])
  for (const guest of guests.slice(1)) guest.dial(guests[0])
  carryOn(guests[0])
  expectRoomAt(guests[0])
})

test.each([
  ['its spares', {}, (host) => host.freeze(), (host) => host.thaw()],
  ['the broker', { broker: true }, (host) => host.kill(), (host) => host.open()],
  ['one scan', {}, (host) => host.kill(), (host, heir) => (host.open(), host.dial(heir))],
])(
  'an old host learns by %s that the room has moved, and takes its seat',
  (_, options, goes, returns) => {
    for (const hostName of ['Hana', null]) {
      const { venue, host, guests, carryOn, expectRoomAt } = gathered(undefined, {
        ...options,
        hostName,
      })
      venue.command({ type: 'lock', locked: true })
      goes(host)
      carryOn(guests[1])
      venue.run(60_000)
      returns(host, guests[1])
      venue.run(10_000)
      expectRoomAt(guests[1])
      expect([host.id, host.savedRoom]).toEqual([hostName ? 's1' : 'table', null])
    }
  },
)

test('a guest that slept through two lost hosts finds its seat by the code', () => {
  const { venue, host, guests, carryOn, expectRoomAt } = gathered(
    ['Ada', 'Ben', 'Cy', 'Di', 'Ed'],
    { broker: true },
  )
  const [ada, ben, , , ed] = guests
  ed.kill()
  host.kill()
  carryOn(ada)
  ada.kill()
  carryOn(ben)
  ed.open()
  venue.run(5000)
  expectRoomAt(ben)
})

test('someone who was removed stays out under the next host', () => {
  const { venue, host, guests, carryOn } = gathered()
  const [ada, , , di] = guests
  venue.command({ type: 'remove', id: di.id })
  host.kill()
  carryOn(ada)
  di.open()
  di.dial(ada)
  venue.run(500)
  expect(di.client.state).toEqual({ is: 'ended', reason: 'removed' })
})

test.each([
  ['the old host has most seats', ['Ada', 'Ben'], 'Hana'],
  ['the new host has', ['Ada', 'Ben', 'Cy', 'Di'], 'Ada'],
  ['they are level, and the term decides', ['Ada', 'Ben', 'Cy'], 'Ada'],
])('a split heals into one room when %s', (_, apart, winner) => {
  const { venue, guests, carryOn, expectRoomAt } = gathered(['Ada', 'Ben', 'Cy', 'Di', 'Ed'])
  for (const guest of guests) guest.side = Number(apart.includes(guest.name))
  carryOn(guests[0])
  venue.run(10 * 60_000)
  expect(venue.hosts).toHaveLength(2)
  for (const guest of guests) guest.side = 0
  venue.run(8000)
  expectRoomAt(venue.phones.find(({ name }) => name === winner)!)
})

test('of two stand-ins that carry on apart, the one that was listed first keeps the room', () => {
  const { venue, host, guests, carryOn, expectRoomAt } = gathered()
  const [ada, ben, , di] = guests
  host.kill()
  venue.run(10_000)
  ben.side = di.side = 1
  carryOn(ben)
  carryOn(ada)
  venue.run(60_000)
  ben.side = di.side = 0
  venue.run(8000)
  expectRoomAt(ada)
})

test('two rooms that each have a majority both run, until one host chooses to join the other', () => {
  const { venue, host, guests, carryOn, expectRoomAt } = gathered(['Ada', 'Ben', 'Cy'])
  const [ada, ben] = guests
  ada.side = ben.side = 1
  carryOn(ada)
  venue.join('Di', { host })
  venue.join('Ed', { host: ada })
  for (const phone of venue.phones) phone.side = 0
  venue.run(30_000)
  expect(venue.hosts.map(({ device }) => device.prospects.hasEqual)).toEqual([true, true])
  ada.device.giveWay()
  venue.run(5000)
  expectRoomAt(host)
})
