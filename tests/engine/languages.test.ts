import { expect, test } from 'vitest'
import { games } from '../../src/host/games'
import { World } from '../support/world'

const show = (language) => ({ type: 'tableLanguage', language }) as const

test('the table’s language reaches every phone, and no phone can set it', () => {
  const world = new World(games)
  const ada = world.join('Ada')
  world.host.command(show('ar'))
  ada.client.command(show('de'))
  world.run()
  expect([ada.client.view!.room.tableLanguage, ada.refusals]).toEqual(['ar', []])
})

test('where the host plays, a TV is the table', () => {
  const world = new World(games, { hostName: 'Ada' })
  world.host.command(show('pl'))
  const tv = world.join('TV', { watch: true })
  expect(tv.client.view!.room.tableLanguage).toBe('pl')
  tv.client.command(show('ja'))
  world.host.command(show('fr'))
  world.run()
  expect(world.host.view!.room.tableLanguage).toBe('ja')
})

test('a seat with no phone keeps its language through a restart, and a stranger cannot change it', () => {
  const world = new World(games, { hostName: 'Ada' })
  const ben = world.join('Ben')
  world.host.command({ type: 'addSeat', name: 'Cy', kind: 'local' })
  world.host.command({ type: 'seatLanguage', language: 'pt-BR', seat: 's3' })
  world.run()
  ben.client.command({ type: 'seatLanguage', language: 'ru', seat: 's3' })
  world.run()
  expect(ben.refusals).toEqual(['not-steering'])
  world.restartHost()
  expect(world.host.view!.room.players.map(({ language }) => language)).toEqual([
    null,
    null,
    'pt-BR',
  ])
})
