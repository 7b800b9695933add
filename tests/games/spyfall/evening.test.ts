import { expect, test } from 'vitest'
import { large } from '../../../src/engine/content'
import { spyfallRoom } from './room'

const sum = (scores: object) => Object.values(scores).reduce((all, one) => all + one, 0)

test('ending the game and starting it again is one match, with its scores carried on', () => {
  const [whole, broken] = [spyfallRoom(), spyfallRoom()]
  for (const table of [whole, broken]) {
    table.start()
    table.catchSpy()
  }
  whole.act('nextRound', { without: [] })
  broken.end()
  broken.command({ type: 'choose', game: 'tally', settings: {} })
  broken.command({ type: 'choose', game: 'spyfall', settings: {} })
  expect(broken.room().carriesOn).toBe(1)
  broken.start()
  expect([broken.view().round.number, broken.view().scores]).toEqual([2, whole.view().scores])
  broken.catchSpy()
  const scores = Object.values(broken.view().scores)
  broken.end()
  const beaten = scores.map((score) => scores.filter((other) => other < score).length)
  expect([sum(scores), Object.values(broken.rows())]).toEqual([8, beaten])
})

test('a match is over once another game has been started', () => {
  const { start, catchSpy, end, command, view, rows } = spyfallRoom()
  for (const game of ['spyfall', 'tally', 'spyfall']) {
    command({ type: 'choose', game, settings: {} })
    start()
    if (game === 'spyfall') {
      expect(view().scores).toEqual({})
      catchSpy()
    }
    end()
  }
  expect(sum(rows())).toBe(4)
})

test('visitors leave the scores and are worth no point, and one who scored keeps a row', () => {
  const { start, catchSpy, end, act, join, view, rows, world, guests } = spyfallRoom()
  start()
  act('endRound')
  const scorers = []
  for (let visit = 0; visit < 25; visit++) {
    const visitor = join(`Visitor ${visit}`)
    act('nextRound', { without: [] })
    catchSpy()
    if (view().scores[visitor.id] > 0) scorers.push(`Visitor ${visit}`)
    visitor.client.command({ type: 'leave' })
    world.run()
  }
  act('nextRound', { without: [] })
  expect(Object.keys(view().scores)).toEqual(guests.slice(0, 3).map(({ id }) => id))
  end()
  expect(Math.max(...Object.values(rows()))).toBeLessThanOrEqual(2)
  expect(Object.keys(rows())).toEqual(expect.arrayContaining(scorers))
  expect(scorers.length).toBeGreaterThan(10)
})

test('a pause ends with its round', () => {
  const { start, act, command, room } = spyfallRoom()
  start()
  for (const step of ['endRound', 'nextRound']) {
    command({ type: 'pause', match: 1 })
    expect(room().clock.shift).toBeNull()
    act(step, { without: [] })
    expect(room().clock.shift).not.toBeNull()
  }
})

test('the largest view within the limits reaches a guest who reloads', () => {
  const long = (seed: number) => '𠀀'.repeat(56) + String(seed).padStart(4, '0')
  const locations = Array.from({ length: 500 }, (_, at) => ({ name: long(at), roles: [long(at)] }))
  const { world, guests, join, start, act, view, refusals } = spyfallRoom({
    settings: { questions: 'typed', locations: large(locations) },
  })
  for (let guest = 3; guest < 30; guest++) join(`${'👩🏽‍🚒'.repeat(12)}${guest}`)
  start()
  act('begin')
  const text = '👩🏽‍🚒'.repeat(200)
  const clientOf = (seat: string) => guests.find(({ id }) => id === seat)!.client
  for (let exchange = 0; exchange < 31; exchange++) {
    const { asker, number: turn } = view().turn!
    const to = view().round.players.find((seat) => seat !== asker)!
    act('ask', { turn, to, text }, clientOf(asker))
    act('answer', { turn, text }, clientOf(to))
  }
  const again = world.join('Ann', { token: guests[0].token })
  expect(Buffer.byteLength(JSON.stringify(again.client.view))).toBeGreaterThan(300_000)
  expect([again.client.view!.game.log.length, world.faults, refusals]).toEqual([30, [], []])
})
