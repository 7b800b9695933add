import { expect, test } from 'vitest'
import { lobby, tally } from './tally'

function classroom() {
  const scene = lobby(undefined, {}, [tally, { ...tally, id: 'other' }])
  const { world, guests, command, room } = scene
  return {
    ...scene,
    start: (more = {}) => command({ type: 'start', after: room().matches, teach: true, ...more }),
    turn: (from: number, to: number) => command({ type: 'turnLesson', from, to }),
    know(...who: number[]) {
      for (const at of who) guests[at].client.command({ type: 'knows', games: ['tally'] })
      world.run()
    },
  }
}

test('one newcomer brings every screen the same cards, and then the match', () => {
  const { guests, start, turn, know, room } = classroom()
  know(0, 1)
  start()
  for (const card of [0, 1, 2]) {
    expect(guests.map(({ client }) => client.view!.room.lesson)).toEqual([card, card, card])
    expect(room().match).toBeNull()
    turn(card, card + 1)
  }
  expect(room()).toMatchObject({ lesson: null, match: { id: 1 } })
})

test('a game that everyone knows, or that the room has been taught, starts at once', () => {
  const veterans = classroom()
  veterans.know(0, 1, 2)
  veterans.command({ type: 'addSeat', name: 'Rook', kind: 'bot' })
  veterans.start()
  expect(veterans.room()).toMatchObject({ lesson: null, matches: 1 })

  const { start, turn, room, command } = classroom()
  start()
  turn(0, 3)
  start()
  expect(room()).toMatchObject({ lesson: null, matches: 2 })
  command({ type: 'end', match: 2 })
  command({ type: 'choose', game: 'other', settings: {} })
  start()
  expect(room().lesson).toBe(0)
})

test('someone who has played a match in the room is no longer new', () => {
  const { start, room } = classroom()
  start({ teach: false })
  start()
  expect(room()).toMatchObject({ lesson: null, matches: 2 })
})

test('a second tap turns no second card, and a guest turns none', () => {
  const { world, guests, start, turn, room } = classroom()
  start()
  turn(0, 1)
  turn(0, 1)
  start()
  guests[0].client.command({ type: 'turnLesson', from: 1, to: 3 })
  world.run()
  expect([room().lesson, room().match, guests[0].refusals]).toEqual([1, null, ['not-steering']])
})

test('a lesson outlasts a reload of the host, with whom it leaves out', () => {
  const { world, start, turn, game } = classroom()
  start({ without: ['s3'] })
  turn(0, 1)
  world.restartHost()
  turn(1, 3)
  expect(Object.keys(game().counts)).toEqual(['s1', 's2'])
})

test('a match that cannot begin has no lesson, and one that no longer can leads to the lobby', () => {
  const { guests, start, turn, room, command, hostRefusals } = classroom()
  start({ opening: 'tap' })
  expect([room().lesson, room().matches]).toEqual([null, 0])
  start()
  for (const { id } of guests) command({ type: 'remove', id })
  turn(0, 3)
  expect(room()).toMatchObject({ lesson: null, match: null })
  expect(hostRefusals).toEqual(['not-playing', 'too-few-players'])
})
