import { describe, expect, test } from 'vitest'
import { all, arena } from '../arena'

describe('Zombies', () => {
  function outbreak(players: number) {
    const game = arena({ gameMode: 'zombies', players })
    const { first } = game.scene()
    return { game, first, humans: game.seats.filter((seat) => !first.includes(seat)) }
  }

  test.each([
    [4, 1, 48],
    [5, 1, 60],
    [6, 2, 72],
    [20, 2, 150],
  ])('%i players start with %i, for %i s', (players, zombies, seconds) => {
    const { game, first, humans } = outbreak(players)
    expect([first.length, game.play().deadline! - game.startsAt]).toEqual([zombies, seconds * 1000])
    game.finish()
    expect([game.pointsOf(first)[0], game.pointsOf(humans)[0]]).toEqual([0, zombies])
  })

  test('a human rises as a zombie in 5 s, and only those still human win', () => {
    const { game, first, humans } = outbreak(4)
    game.kill([humans[0], ...first])
    game.run(4900)
    expect(game.me(humans[0])).toMatchObject({ health: 0, part: 'zombie', out: false })
    game.run(100)
    expect([humans[0], ...first].map((seat) => game.me(seat).health)).toEqual([100, 100])
    game.finish()
    expect([first, humans].map(game.pointsOf)).toEqual([[0], [0, 2, 2]])
  })

  test('when the last two humans die together, only the first zombies win', () => {
    const { game, first, humans } = outbreak(4)
    game.kill(humans[0])
    game.finish(all(humans.slice(1), 17))
    expect(game.elapsed()).toBeLessThan(5000)
    expect([first, humans].map(game.pointsOf)).toEqual([[3], [0, 0, 0]])
  })

  test('a human who dies in the last second is no winner', () => {
    const { game, humans } = outbreak(4)
    game.runTo(47_000)
    game.finish({ [humans[0]]: 17 })
    expect(game.pointsOf(humans)).toEqual([0, 2, 2])
  })

  test('a last human who is cut off at the end wins only by coming back', () => {
    for (const comesBack of [true, false]) {
      const { game, first, humans } = outbreak(4)
      game.kill(humans.slice(1))
      game.runTo(43_000)
      game.run(7000, { [humans[0]]: null })
      game.finish({ [humans[0]]: comesBack ? 0 : null })
      expect(game.pointsOf([humans[0], ...first])).toEqual(comesBack ? [3, 0] : [0, 3])
    }
  })

  test('with the only zombie gone, the humans have won', () => {
    const { game, first, humans } = outbreak(4)
    game.match.presence(first[0], 'left')
    game.run(600)
    expect(game.pointsOf(humans)).toEqual([1, 1, 1])
  })
})

describe('Swapper', () => {
  function swap(players: number) {
    const game = arena({ gameMode: 'swapper', players })
    const teams = [0, 1].map((team) => game.where((one) => one.team === team))
    return { game, large: teams[0], small: teams[1] }
  }

  test('the dead cross over after 3 s, with full health', () => {
    const { game, large } = swap(20)
    game.kill(large[0])
    game.run(2900)
    expect(game.me(large[0])).toMatchObject({ team: 0, health: 0 })
    game.run(100)
    expect([game.me(large[0]).team, game.me(large[0]).health, game.scene()]).toEqual([
      1,
      100,
      [9, 11],
    ])
  })

  test('the last member of a team is the one loser', () => {
    const { game, large, small } = swap(3)
    game.kill(large[0])
    game.run(4000)
    game.finish({ [large[1]]: 17 })
    expect([large, small].map(game.pointsOf)).toEqual([[1, 0], [1]])
  })

  test('a team’s last two going out together both lose', () => {
    const { game, large, small } = swap(3)
    game.finish(all(large, 17))
    expect([large, small].map(game.pointsOf)).toEqual([[0, 0], [2]])
  })

  test('a team is not empty if someone crosses to it as its last one leaves', () => {
    for (const order of [1, -1]) {
      const { game, large, small } = swap(3)
      const crossing = [large[0], small[0]]
      game.run(500, all(crossing, 17))
      game.match.tick(50)
      crossing.forEach((seat, at) => game.read(seat, 17, game.match.now + order * at * 20))
      expect(crossing.map((seat) => game.me(seat).health)).toEqual([0, 0])
      game.run(5000)
      expect([game.scene(), game.play().decided]).toEqual([[2, 1], false])
    }
  })

  test.each([
    [3, [1, 1, 0]],
    [4, [0, 0, 0, 0]],
  ])('after 3 minutes the larger team of %i wins, or they tie', (players, points) => {
    const { game, large, small } = swap(players)
    game.finish()
    expect([game.elapsed(), game.pointsOf([...large, ...small])]).toEqual([180_500, points])
  })

  test('someone who is put out for absence loses, and leaves a team that can be empty', () => {
    const { game, large, small } = swap(3)
    game.lock(small[0])
    game.run(600, { [small[0]]: null })
    expect([large, small].map(game.pointsOf)).toEqual([[1, 1], [0]])
  })
})
