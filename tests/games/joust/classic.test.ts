import { expect, test } from 'vitest'
import { arena } from './arena'

const classic = { gameMode: 'classic', players: 3 } as const

test('death is final, there is no deadline, and deaths are not counted', () => {
  const game = arena(classic)
  game.kill('s1')
  game.run(100_000)
  expect(game.me('s1')).toMatchObject({ health: 0, deathCount: 0, respawnAt: null })
  expect(game.play()).toMatchObject({ deadline: null, standing: 2, decided: false })
  expect(game.match.cues).toEqual([])
})

test('points follow the order of going out, settled 500 ms after the last death', () => {
  const game = arena(classic)
  game.kill('s2')
  game.kill('s3')
  game.run(499, { s1: 17 })
  expect(game.play().decided).toBe(true)
  game.match.tick(1)
  expect(game.column('points')).toEqual([2, 0, 1])
})

test.each([
  ['in the same 100 ms tie', 1099, [1, 1, 0]],
  ['in the next 100 ms do not tie', 1100, [1, 2, 0]],
  ['are ranked by their readings, not by which came first', 999, [2, 1, 0]],
])('the last two to die %s', (_name, secondAt, points) => {
  const game = arena({ ...classic, sensitivity: 'one-shot' })
  game.kill('s3')
  game.runTo(900)
  game.match.tick(300)
  game.read('s1', 17, game.startsAt + 1000)
  game.read('s2', 17, game.startsAt + secondAt)
  game.finish()
  expect(game.column('points')).toEqual(points)
})

test('after two minutes everyone takes 2 damage a second, until the weaker falls', () => {
  const game = arena({ ...classic, players: 2 })
  game.runTo(120_000)
  expect([game.damage('s1'), game.play().standoffAt]).toEqual([0, game.match.now])
  game.runTo(130_000)
  expect([game.me('s1').health, game.me('s2').health]).toEqual([80, 80])
  game.run(100, { s1: 12 })
  game.finish()
  expect(game.column('points')).toEqual([0, 1])
})

test('a stand-off between equals ends in a tie, 50 s on', () => {
  const game = arena(classic)
  game.finish()
  expect([game.elapsed(), game.column('points')]).toEqual([170_500, [0, 0, 0]])
})

test('a team goes out with its last member, and all its members are ranked then', () => {
  const game = arena({ ...classic, players: 6, teams: 3 })
  for (const seat of ['s1', 's2', 's5', 's3']) game.kill(seat)
  expect(game.play().decided).toBe(false)
  game.kill('s6')
  game.finish()
  expect(game.column('points')).toEqual([4, 0, 2, 4, 0, 2])
  expect(game.board().teams.map(({ team, points }) => [team, points])).toEqual([
    [0, 2],
    [2, 1],
    [1, 0],
  ])
})
