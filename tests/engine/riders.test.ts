import { expect, test } from 'vitest'
import type { Command } from '../../src/engine/commands'
import { spyfallRoom } from '../games/spyfall/room'
import { lobby } from './tally'

const add = (name: string): Command => ({ type: 'addSeat', name, kind: 'local' })
const carriers = ({ players }) =>
  players.flatMap(({ kind, carrier, presence }) =>
    kind === 'local' && presence !== 'gone' ? [carrier] : [],
  )

test('any player’s phone carries seats, which only it and those who steer can change', () => {
  const { world, guests, room, command } = lobby()
  const [ada, ben] = guests
  for (const name of ['Di', 'Ed']) ada.client.command(add(name))
  ada.client.command({ type: 'enlarge', on: true, seat: 's4' })
  ada.client.command({ type: 'leave', seat: 's5' })
  world.run()
  ben.client.command({ type: 'leave', seat: 's4' })
  world.run()
  expect([ada.client.view!.me.carries, ben.refusals]).toEqual([['s4'], ['not-steering']])
  expect(room().players.at(-1)).toMatchObject({ name: 'Di', large: true, carrier: ada.id })

  command({ type: 'lock', locked: true })
  ada.client.command(add('Flo'))
  world.run()
  expect(ada.refusals).toEqual(['locked'])
})

test('a table keeps a seat only while no phone could, and spreads them', () => {
  const { world, room, command } = lobby([])
  command(add('Di'))
  expect(carriers(room())).toEqual([null])
  const [ada, ben] = ['Ada', 'Ben'].map((name) => world.join(name))
  command(add('Ed'))
  expect([carriers(room()), world.host.view!.me.carries]).toEqual([[ada.id, ben.id], []])
  ada.client.command({ type: 'leave' })
  world.run()
  expect(carriers(room())).toEqual([ben.id, ben.id])
})

test('a seat is not moved to another phone while it has a card', () => {
  const { guests, refusals, room, command, start, act } = spyfallRoom()
  command(add('Di'))
  start()
  command({ type: 'carry', id: 's4', by: guests[2].id })
  expect([refusals, carriers(room())]).toEqual([['holds-card'], [guests[0].id]])
  act('endRound')
  command({ type: 'carry', id: 's4', by: guests[2].id })
  expect(carriers(room())).toEqual([guests[2].id])
})
