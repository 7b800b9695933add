import { describe, expect, test } from 'vitest'
import { joust } from '../../../../src/games/joust/rules/game'
import { startMatch, TABLE } from '../../../support/rules'
import { all, arena, type ArenaOptions } from '../arena'

function dealt(options: ArenaOptions) {
  const game = arena(options)
  return { game, covert: game.where((one) => one.covert), rest: game.where((one) => !one.covert) }
}

describe('Werewolf', () => {
  const pack = (players: number, seed?: number) => dealt({ gameMode: 'werewolf', players, seed })

  test.each([
    [3, 1],
    [4, 1],
    [5, 2],
    [7, 3],
    [16, 7],
    [20, 8],
  ])('%i players have %i wolves', (players, wolves) => {
    const { game, covert, rest } = pack(players)
    expect(covert).toHaveLength(wolves)
    expect(game.me(covert[0]).side).toMatchObject({ id: 'wolf', allies: [] })
    expect(game.me(rest[0]).side).toMatchObject({ id: 'human', allies: [] })
  })

  test('a wolf has 1.25 times the limit', () => {
    const { game, covert, rest } = pack(5)
    game.run(3000, { [covert[0]]: 2.18, [covert[1]]: 2.2, [rest[0]]: 1.8 })
    expect([covert[0], covert[1], rest[0]].map((seat) => game.damage(seat) > 0)).toEqual([
      false,
      true,
      true,
    ])
  })

  test('the howl shows them on every screen after 35 s, and a death before it shows nothing', () => {
    const { game, covert, rest } = pack(5)
    game.kill(covert[0])
    game.runTo(34_900)
    expect(JSON.stringify(game.play())).not.toMatch(/"wolf"|"human"/)
    game.run(100)
    const shown = game.play().cards.filter(({ part }) => part === 'wolf')
    expect(shown.map(({ seat }) => seat)).toEqual(covert)
    expect(game.play(rest[0]).scene).toEqual({ wolves: covert })
  })

  test('all of the last side win, alive or dead, a point for each loser', () => {
    const { game, covert, rest } = pack(5)
    game.kill(covert[0])
    game.finish(all(rest, 17))
    expect([game.pointsOf(covert), game.pointsOf(rest)]).toEqual([
      [3, 3],
      [0, 0, 0],
    ])
    expect(game.board().rows[0].round).toMatchObject({ part: 'wolf' })
  })

  test('the last two going out together is a tie', () => {
    const { game, covert, rest } = pack(3)
    game.kill(rest[0])
    game.finish(all([covert[0], rest[1]], 17))
    expect(game.column('points')).toEqual([0, 0, 0])
  })

  test.each(['locks', 'drops', 'leaves'])('a wolf who %s loses, though the wolves win', (how) => {
    const { game, covert, rest } = pack(5)
    if (how === 'locks') game.lock(covert[0])
    if (how === 'leaves') game.match.presence(covert[0], 'left')
    game.run(3000, { [covert[0]]: null })
    game.finish({ ...all(rest, 17), [covert[0]]: null })
    expect([game.pointsOf(covert), game.pointsOf(rest)]).toEqual([
      [0, 4],
      [0, 0, 0],
    ])
  })
})

describe('Traitors', () => {
  const plot = (players: number) => dealt({ gameMode: 'traitors', players })

  test.each([
    [6, 2],
    [8, 2],
    [9, 3],
    [20, 3],
  ])('%i players are %i even teams, each with a traitor', (players, teams) => {
    const { game, covert, rest } = plot(players)
    expect(covert.map((seat) => game.me(seat).team).sort()).toEqual([0, 1, 2].slice(0, teams))
    const sizes = covert.map((seat) => game.where(({ team }) => team === game.me(seat).team).length)
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2)
    expect(game.me(covert[0]).side).toMatchObject({
      id: 'traitor',
      allies: expect.arrayContaining(covert.slice(1)),
    })
    expect(game.me(rest[0]).side).toMatchObject({ id: 'loyal', allies: [] })
  })

  test('a team has not won while its traitor lives', () => {
    const { game, covert } = plot(6)
    const [own, loyal] = [true, false].map((is) =>
      game.where((one) => one.team === 0 && one.covert === is),
    )
    const others = game.where(({ team }) => team === 1)
    game.kill(others)
    expect(game.play().decided).toBe(false)
    game.finish(all(own, 17))
    expect([loyal, covert].map(game.pointsOf)).toEqual([
      [4, 4],
      [0, 0],
    ])
  })

  test('traitors win together, and the match goes by each player’s points', () => {
    const { game, covert, rest } = plot(6)
    game.kill(covert[0])
    game.finish(all(rest, 17))
    expect([covert, rest].map(game.pointsOf)).toEqual([
      [4, 4],
      [0, 0, 0, 0],
    ])
    expect([game.board().teams, joust.standings(game.match.state)[0]]).toEqual([[], covert])
  })

  test.each(['drops', 'leaves'])('a traitor who %s loses, and the round goes on', (how) => {
    const { game, covert, rest } = plot(6)
    if (how === 'leaves') game.match.presence(covert[0], 'left')
    game.run(15_000, { [covert[0]]: null })
    expect(game.play()).toMatchObject({ standing: 5, decided: false })
    game.finish({ ...all(rest, 17), [covert[0]]: null })
    expect(game.pointsOf(covert)).toEqual([0, 5])
  })

  test('the last two sides going out together share the win', () => {
    const { game, covert } = plot(6)
    const [first, second] = [0, 1].map((team) =>
      game.where((one) => one.team === team && !one.covert),
    )
    game.kill(first)
    game.finish(all([...second, ...covert], 17))
    expect([first, second, covert].map(game.pointsOf)).toEqual([
      [0, 0],
      [2, 2],
      [2, 2],
    ])
  })
})

describe('the deal', () => {
  const start = (gameMode: string, players: number, seed = 1) =>
    startMatch(joust, { players, seed, settings: { gameMode } })
  const ready = (match, seats) => seats.forEach((id) => match.act(id, { type: 'ready', round: 1 }))

  test('is seen before the round, and stands while nobody comes or goes', () => {
    const match = start('werewolf', 3)
    const seats = ['s1', 's2', 's3']
    const sides = seats.map((seat) => match.view(seat).side)
    match.act('s1', { type: 'away', round: 1 })
    ready(match, seats)
    expect(seats.map((seat) => match.view(seat).me.side)).toEqual(sides)
    expect(match.view(TABLE)).toMatchObject({ startsAt: 3000, dealtAgain: false })
  })

  test('is made afresh for those who do play, with 5 s more to look', () => {
    const match = start('traitors', 9)
    const seats = match.players.slice(0, 7).map(({ id }) => id)
    ready(match, seats)
    match.act(TABLE, { type: 'begin', round: 1 })
    const cards = seats.map((seat) => match.view(seat).me)
    expect(
      cards
        .filter(({ side }) => side.covert)
        .map(({ team }) => team)
        .sort(),
    ).toEqual([0, 1])
    expect(cards.every(({ side, team }) => side.deal === 2 && team < 2)).toBe(true)
    expect(match.view(TABLE)).toMatchObject({ startsAt: 8000, dealtAgain: true })
  })

  test('makes a late arrival a wolf as often as anyone', () => {
    const wolves = Array.from({ length: 600 }, (_, seed) => {
      const match = start('werewolf', 3, seed)
      match.presence('s4', 'joined')
      return match.view('s4').side.covert
    })
    expect(wolves.filter(Boolean).length / 600).toBeCloseTo(0.25, 1)
  })

  test('is made afresh when two seats that know a side become one', () => {
    const game = arena({ gameMode: 'werewolf', players: 4 })
    game.match.merge('s1', 's4')
    expect(game.match.view('s4')).toMatchObject({ phase: 'ready', side: { deal: 2 } })
  })
})
