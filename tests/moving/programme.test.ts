import { expect, test } from 'vitest'
import { large } from '../../src/engine/content'
import { CARRY_ON_AFTER_MS } from '../../src/moving/role'
import { match, prized } from '../engine/night'
import { Venue } from '../support/venue/venue'

test('a programme goes on from a stand-in with its heats, its content and its rulings', () => {
  const venue = new Venue([prized])
  const [ada, ben] = ['Ada', 'Ben', 'Cy'].map((name) => venue.join(name))
  const later = { ...match(), settings: { notes: large(['kept']) } }
  venue.command({ type: 'lineUp', name: 'Friday', settings: [match(1000, 2), later] })
  function play() {
    venue.command({ type: 'start', after: ada.view.room.matches })
    ben.client.act('tap')
    venue.run(5000)
  }
  play()
  venue.command({ type: 'weigh', of: 1, weight: 2 })
  venue.command({ type: 'start', after: 1 })
  venue.hosts[0].kill()
  venue.run(CARRY_ON_AFTER_MS + 5000)
  ada.device.carryOn()
  venue.run(5000)

  expect(ben.view.room.programme!.items).toMatchObject([{ status: 'waiting', done: 1 }, {}])
  play()
  expect([ben.view.room.evening[ben.view.me.id!], ben.view.room.ledger.matches.length]).toEqual([
    4, 1,
  ])
  venue.command({ type: 'start', after: ada.view.room.matches })
  expect(ben.view.room.programme!.items.map(({ status }) => status)).toEqual(['played', 'playing'])
})
