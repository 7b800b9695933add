import { expect, test } from 'vitest'
import { lobby } from './tally'

function evening(names?: string[]) {
  const scene = lobby(names, { lengthMs: 1000 })
  const { world, start, command, room } = scene
  /** Each of these taps once more than the next, and the rest not at all. */
  function play(...order: typeof scene.guests) {
    start()
    order.forEach(({ client }, place) => {
      for (let tap = place; tap < order.length; tap++) client.act('tap')
    })
    world.run(2000)
    command({ type: 'end', match: room().matches })
  }
  const rows = () => {
    const { players, evening } = room()
    return players.filter(({ id }) => id in evening).map(({ id, name }) => `${name} ${evening[id]}`)
  }
  return { ...scene, play, rows }
}

test('two devices of one person make one row, and nobody scores for beating the dead one', () => {
  const { world, guests, play, rows, command, room } = evening()
  const [ada, ben, cy] = guests
  cy.wire.cut()
  world.run(6000)
  const spare = world.join('Cy')
  play(ada, spare, ben)
  expect(rows()).toEqual(['Ada 3', 'Ben 1', 'Cy 0', 'Cy 2 2'])
  command({ type: 'giveSeat', seat: cy.id, to: spare.id })
  expect([rows(), room().players.length]).toEqual([['Ada 2', 'Ben 0', 'Cy 1'], 3])
})

test('a removed guest stays out however often they try, and has their old row once let back', () => {
  const { world, guests, play, rows, command, room } = evening()
  const [ada] = guests
  play(ada)
  command({ type: 'remove', id: ada.id })
  for (let visit = 0; visit < 250; visit++) {
    world.join('Visitor').client.command({ type: 'leave' })
    world.run()
  }
  world.restartHost()
  for (const name of ['Ada', 'Ada', 'Not Ada']) {
    expect(world.join(name, { token: ada.token }).client.state).toEqual({
      is: 'ended',
      reason: 'removed',
    })
  }
  expect(room().door!.removed).toEqual([{ id: ada.id, name: 'Ada' }])

  command({ type: 'lock', locked: true })
  command({ type: 'letBack', id: ada.id })
  expect(world.join('Ada', { token: ada.token }).client.view!.me.seat).toBe(ada.id)
  expect([rows().sort(), room().door!.removed]).toEqual([['Ada 2', 'Ben 0', 'Cy 0'], []])
  expect(room().players.find(({ id }) => id === ada.id)!.number).toBe(1)
})

test('someone who scores and leaves keeps their row through any number of visitors, and gets it back', () => {
  const { world, guests, play, rows, start } = evening()
  const [ada] = guests
  play(ada)
  ada.client.command({ type: 'leave' })
  world.run()
  start()
  for (let visit = 0; visit < 60; visit++) {
    world.join('Visitor').client.command({ type: 'leave' })
    world.run()
  }
  expect(rows()).toContain('Ada 2')
  expect(world.join('Ada', { token: ada.token }).id).toBe(ada.id)
})

test('a page that left and missed the answer does not walk back in by itself', () => {
  const { world, guests, room } = evening()
  const [ada] = guests
  world.onSend = (wire, frame) => frame.includes('"bye"') && wire === ada.wire && wire.cut()
  ada.client.command({ type: 'leave' })
  world.run()
  expect(ada.client.state.is).not.toBe('ended')
  world.connect(ada.client)
  world.run()
  expect([ada.client.state, room().players.length]).toEqual([{ is: 'ended', reason: 'left' }, 2])
})

test('points outlast the matches that the room keeps', () => {
  const { guests, play, rows, world } = evening()
  for (let match = 0; match < 60; match++) play(guests[0], guests[1])
  expect(rows()).toEqual(['Ada 120', 'Ben 60', 'Cy 0'])
  expect(world.room.state.evening.results).toHaveLength(50)
})
