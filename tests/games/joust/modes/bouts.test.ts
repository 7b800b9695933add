import { describe, expect, test } from 'vitest'
import { roundTimeRemaining } from '../../../../src/games/joust/ui/time'
import { all, arena, type Arena } from '../arena'

/** Nobody is hurt, and a lower seat moves less. */
const calmestFirst = (game: Arena) =>
  Object.fromEntries(game.seats.map((seat, at) => [seat, at / 20]))

describe('Duels', () => {
  function ladder(players: number, seed?: number) {
    const game = arena({ gameMode: 'duels', players, seed })
    const { bout, queue } = game.scene()
    return { game, one: bout.seats[0], other: bout.seats[1], queue }
  }

  test('the winner gets a point and stays, healed, and the loser joins the queue', () => {
    const { game, one, other, queue } = ladder(4)
    game.kill(other, 17, { [one]: 4 })
    game.run(500)
    expect(game.scene()).toMatchObject({
      wins: { [one]: 1 },
      bout: { seats: [one, queue[0]], from: game.match.now + 4000 },
      queue: [queue[1], other],
    })
    game.run(3900, all(game.seats, 17))
    expect(game.play().cards.map(({ health }) => health)).toEqual([100, 100, 100, 100])
    expect(roundTimeRemaining(game.play(), game.match.now)).toBe(20_000)
  })

  test('those who wait take no damage and are not absent, even with a locked phone', () => {
    const { game, queue } = ladder(4)
    game.lock(queue[0])
    game.run(19_000, { [queue[0]]: null, [queue[1]]: 17 })
    for (const seat of queue)
      expect(game.me(seat)).toMatchObject({ health: 100, graceEndsAt: null })
    game.run(7000)
    expect(game.me(queue[0])).toMatchObject({ health: 100, graceEndsAt: null, out: false })
  })

  test('at time the healthier wins, then the one who moved less', () => {
    const hurt = ladder(2)
    hurt.game.run(1000, { [hurt.one]: 3, [hurt.other]: 1.7 })
    hurt.game.runTo(20_500, { [hurt.other]: 1.7 })
    expect(hurt.game.scene().wins).toEqual({ [hurt.other]: 1 })
    const level = ladder(2)
    level.game.runTo(20_500, { [level.one]: 0.2, [level.other]: 0.3 })
    expect(level.game.scene().wins).toEqual({ [level.one]: 1 })
  })

  test('of two who die together the calmer wins, and equals draw lots', () => {
    const { game, one, other } = ladder(2)
    game.run(1500, { [one]: 17, [other]: 16.9 })
    expect(game.scene().wins).toEqual({ [other]: 1 })
    const firstWon = Array.from({ length: 20 }, (_, seed) => {
      const { game, one } = ladder(2, seed)
      game.run(1500, all(game.seats, 17))
      return game.scene().champion === one
    })
    expect(new Set(firstWon).size).toBe(2)
  })

  test.each([
    [2, 4],
    [7, 14],
    [20, 20],
  ])('%i players fight %i duels, and rank by wins', (players, duels) => {
    const { game } = ladder(players)
    game.finish(calmestFirst(game))
    const scores = game.match.state.last!.scores
    expect(scores.reduce((sum, { tally }) => sum + tally!, 0)).toBe(duels)
    for (const { tally, points } of scores) {
      expect(points).toBe(scores.filter((other) => other.tally! < tally!).length)
    }
  })

  test.each(['leaves', 'locks', 'drops'])(
    'a duellist who %s loses, and is not called again',
    (how) => {
      const { game, one, other, queue } = ladder(3)
      game.run(1000)
      if (how === 'leaves') game.match.presence(one, 'left')
      if (how === 'locks') game.lock(one)
      game.run(13_000, { [one]: null })
      expect(game.scene()).toMatchObject({
        wins: { [other]: 1 },
        bout: { seats: [other, ...queue] },
        queue: [],
      })
    },
  )

  test('a duellist who is cut off as the other dies wins only by coming back', () => {
    for (const comesBack of [true, false]) {
      const { game, one, other } = ladder(3)
      game.run(3000, { [one]: null })
      game.kill(other, 17, { [one]: null })
      game.run(9000, { [one]: comesBack ? 0 : null })
      expect(game.scene().wins).toEqual({ [comesBack ? one : other]: 1 })
    }
  })

  test('nobody wins a duel that the other left before, and the last one left ends the round', () => {
    const { game, one, other, queue } = ladder(3)
    game.kill(other)
    game.run(1000)
    game.match.presence(queue[0], 'left')
    game.run(600)
    expect(game.scene()).toMatchObject({ fought: 1, bout: { seats: [one, other] } })
    game.match.presence(other, 'left')
    game.run(1100)
    expect(game.pointsOf([one, other])).toEqual([2, 0])
  })
})

describe('Tournament', () => {
  const cup = (players: number, seed?: number) => arena({ gameMode: 'tournament', players, seed })

  test('all pairs fight at once, and the next stage begins 4 s after the last is judged', () => {
    const game = cup(4)
    const [[a, b], [c, d]] = game.scene()[0].map(({ seats }) => seats)
    game.kill(a, 17, { [b]: 4 })
    game.run(600)
    game.run(10_000, { [b]: 17 })
    expect([game.me(a).out, game.me(b).health, game.scene().length]).toEqual([true, 100, 1])
    game.runTo(30_500, { [c]: 1.8 })
    expect(game.scene()[1]).toMatchObject([{ seats: [b, d], from: game.startsAt + 34_500 }])
    game.finish({ [b]: 17 })
    expect(game.pointsOf([a, c, b, d])).toEqual([0, 0, 2, 3])
  })

  test.each([3, 5, 9, 11, 17, 20])(
    'of %i, nobody has two byes, and the calmest wins',
    (players) => {
      for (let seed = 0; seed < 3; seed++) {
        const game = cup(players, seed)
        let bracket
        for (; game.playing(); game.run(1000, calmestFirst(game))) bracket = game.scene()
        const byes = bracket.flat().flatMap(({ seats }) => (seats.length === 1 ? seats : []))
        expect(new Set(byes).size).toBe(byes.length)
        expect(bracket).toHaveLength(Math.ceil(Math.log2(players)))
        expect(game.pointsOf(['s1'])).toEqual([players - 1])
      }
    },
  )

  test('whoever has a bye waits unhurt, and gains nothing by it if their phone stays locked', () => {
    const game = cup(3)
    const [[a, b], [bye]] = game.scene()[0].map(({ seats }) => seats)
    game.lock(bye)
    game.kill(a, 17, { [bye]: null })
    expect(game.me(bye)).toMatchObject({ health: 100, graceEndsAt: null })
    game.finish({ [bye]: null })
    expect(game.pointsOf([a, bye, b])).toEqual([0, 1, 2])
  })

  test('the last two going out together still gives a champion', () => {
    const game = cup(3)
    game.finish(all(game.seats, 17))
    expect(game.column('points').sort()).toEqual([0, 1, 2])
  })

  test('if both of a pair go, the bracket goes on without them', () => {
    const game = cup(4)
    const [gone, [c, d]] = game.scene()[0].map(({ seats }) => seats)
    game.match.presence(gone[0], 'left')
    game.lock(gone[1])
    game.finish({ ...all(gone, null), [c]: 17 })
    expect(game.pointsOf([gone[0], d])).toEqual([0, 3])
  })
})
