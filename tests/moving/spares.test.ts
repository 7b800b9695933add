import { expect, test } from 'vitest'
import { MAX_NOTE_BURST, MAX_UNNAMED_LINKS } from '../../src/engine/limits'
import { ASK_AGAIN_MS } from '../../src/moving/tethers'
import type { AirLink } from '../support/venue/air'
import type { Phone } from '../support/venue/phone'
import { gathered, overhear } from './scene'

const standInsOf = ({ view }: Phone) =>
  view.room.helm.standIns.map(
    ({ id }) => [...view.room.players, ...view.room.spectators].find((one) => one.id === id)!.name,
  )
const cut = ({ client }: Phone) => (client.link as AirLink).fail()
/** Its links to other devices, the spares that it could open, and those that wait at it. */
const held = ({ page, venue }: Phone) => [
  [...page.links].filter(({ other }) => other.page !== page).length,
  page.spares.size,
  venue.air.waitingAt(page),
]

test('screens that watch are picked first, then the steadiest links', () => {
  const { venue, host, guests } = gathered(['Ada', 'Ben', 'Cy', 'Di', 'Ed'])
  cut(guests[3])
  venue.run(1000)
  venue.join('TV', { watch: true })
  expect(standInsOf(host)).toEqual(['TV', 'Ada', 'Ben'])
  for (const guest of guests.slice(0, 2)) guest.freeze()
  venue.run(7000)
  expect(standInsOf(host)).toEqual(['TV', 'Cy', 'Ed'])
})

test('a browser that cannot keep a spare waiting stands down, and is not offered the room', () => {
  const { venue, host } = gathered(['Ada'])
  const fox = venue.join('Fox', { firefox: true })
  venue.run(7000)
  cut(fox)
  venue.run(1000)
  expect([standInsOf(host), host.view.room.helm.able, fox.kept]).toEqual([['Ada'], ['s2'], null])
  expect(fox.client.state.is).toBe('live')
})

test('everyone keeps a spare with each stand-in, which costs no frame while it waits', () => {
  const { venue, host, guests } = gathered()
  expect([host, guests[0], guests[3]].map(held)).toEqual([
    [4, 3, 4],
    [1, 3, 4],
    [1, 4, 0],
  ])
  const frames = overhear(guests[0])
  venue.run(600_000)
  expect(frames.filter((frame) => !frame.startsWith('{"t":"ping"'))).toEqual([])
})

test('200 reconnects, a lost host and a leaver leave nothing more open', () => {
  const { venue, host, guests, expectRoomAt } = gathered()
  const before = venue.phones.map(held)
  for (let count = 0; count < 200; count++) {
    cut(guests[count % 4])
    venue.run(300)
  }
  host.freeze()
  venue.run(30_000)
  host.thaw()
  venue.run(3 * ASK_AGAIN_MS)
  expectRoomAt(host)
  expect(venue.phones.map(held)).toEqual(before)
  venue.command({ type: 'leave' }, guests[3])
  expect([host, guests[0], guests[3]].map(held)).toEqual([
    [3, 3, 3],
    [1, 3, 3],
    [0, 0, 0],
  ])
})

test('stale heartbeats on waking do not cost a guest its spare', () => {
  const { venue, guests } = gathered(['Ada'])
  const [ada] = guests
  const link = ada.client.link as AirLink
  ada.side = 1
  venue.run(4000)
  const { send } = link.other
  link.other.page.phone.side = 1
  send.call(link.other, JSON.stringify({ t: 'ping', at: venue.timeline.now, epoch: 1 }))
  venue.runUntil(() => ada.client.state.is === 'live', 1000, 1)
  link.fail()
  venue.run(2000)
  expect(ada.client.state.is).toBe('live')
})

test('a spare whose answer was lost is asked for again', () => {
  const { venue, guests } = gathered(['Ada'])
  const [ada] = guests
  const { aside } = ada.client
  ada.client.aside = () => {}
  cut(ada)
  venue.run(1000)
  ada.client.aside = aside
  venue.run(ASK_AGAIN_MS)
  cut(ada)
  venue.run(1000)
  expect(ada.client.state.is).toBe('live')
})

test('a guest whose own spare is gone is introduced by a stand-in', () => {
  const { venue, host, guests, expectRoomAt } = gathered()
  const di = guests[3]
  const [toHost] = di.page.spares
  toHost.close()
  cut(di)
  venue.run(4000)
  expectRoomAt(host)
})

test('notes go only to or from the host or a stand-in, and not in a flood', () => {
  const { venue, guests } = gathered(['Ada', 'Ben', 'Cy', 'Di', 'Ed'])
  const [ada, , , di, ed] = guests
  const heard = [ada, ed].map(overhear)
  for (let count = 0; count < 200; count++) {
    for (const { id } of [ed, ada]) di.client.aside({ t: 'tell', to: id, note: 'psst' })
  }
  venue.run(200)
  const [toAda, toEd] = heard.map(
    (frames) => frames.filter((frame) => frame.includes('psst')).length,
  )
  expect(toEd).toBe(0)
  expect(toAda).toBe(MAX_NOTE_BURST)
})

test('links that never speak are bounded in number and in time, and keep nobody out', () => {
  const { venue, host, guests } = gathered(['Ada'])
  const links = Array.from({ length: 100 }, () => {
    const [near, far] = venue.air.link(guests[0].page, host.page)
    host.device.answered(far)
    return near
  })
  const open = () => links.filter(({ other }) => !other.closed).length
  expect(open()).toBe(MAX_UNNAMED_LINKS)
  expect(venue.join('Ben').client.state.is).toBe('live')
  venue.run(11_000)
  expect(open()).toBe(0)
})
