import { expect, test } from 'vitest'
import { joust } from '../../../../src/games/joust/rules/game'
import { all, arena, type ArenaOptions } from '../arena'

function court(options: ArenaOptions = {}) {
  const game = arena({ gameMode: 'king', players: 4, ...options })
  const kings = game.scene().map(({ seat }) => seat)
  const teams = game.scene().map(({ team }) => game.where((one) => one.team === team))
  const guard = teams[0].find((seat) => seat !== kings[0])!
  return { game, kings, teams, guard }
}

test('each team has one king, whom everyone is shown, and anyone can be drawn', () => {
  const drawn = new Set<string>()
  for (let seed = 0; seed < 20; seed++) {
    const { game, kings, teams, guard } = court({ seed })
    expect(teams.map((team, at) => team.includes(kings[at]))).toEqual([true, true])
    const crowned = game.play().cards.filter(({ part }) => part === 'king')
    expect(crowned.map(({ seat }) => seat).sort()).toEqual([...kings].sort())
    expect(game.play(guard).scene).toEqual(game.scene())
    kings.forEach((seat) => drawn.add(seat))
  }
  expect(drawn.size).toBe(4)
})

test('a guard dies alone, and a king takes the team along', () => {
  const { game, kings, teams, guard } = court()
  game.kill(guard)
  expect([game.play().standing, game.play().decided]).toEqual([3, false])
  game.kill(kings[1])
  expect(teams[1].map((seat) => game.me(seat).health)).toEqual([0, 0])
  game.finish()
  expect(teams.map(game.pointsOf)).toEqual([
    [2, 2],
    [0, 0],
  ])
  expect(game.board().teams.map(({ team, points }) => [team, points])).toEqual([
    [0, 1],
    [1, 0],
  ])
})

test('the last two kings going out together is a tie', () => {
  const { game, kings } = court()
  game.finish(all(kings, 17))
  expect(game.column('points')).toEqual([0, 0, 0, 0])
})

test.each(['leaves', 'locks', 'drops'])('the team of a king who %s is out', (how) => {
  const { game, kings, teams } = court()
  game.run(1000)
  if (how === 'leaves') game.match.presence(kings[0], 'left')
  if (how === 'locks') game.lock(kings[0])
  game.finish({ [kings[0]]: null })
  expect(teams.map(game.pointsOf)).toEqual([
    [0, 0],
    [2, 2],
  ])
})

test('a king who has dropped wins only by coming back', () => {
  for (const comesBack of [true, false]) {
    const { game, kings, teams } = court()
    const silent = { [kings[0]]: null }
    game.run(3000, silent)
    game.kill(kings[1], 17, silent)
    game.run(2000, silent)
    expect(game.playing()).toBe(true)
    game.finish(comesBack ? {} : silent)
    expect(game.pointsOf(teams[0])).toEqual(comesBack ? [2, 2] : [0, 0])
  }
})

test('20 in four teams are ranked by when their kings fell', () => {
  const { game, kings, teams } = court({ players: 20, teams: 4, roundCount: 1 })
  for (const king of kings.slice(0, 3)) game.kill(king)
  game.finish()
  expect(teams.map((team) => game.pointsOf(team)[0])).toEqual([0, 5, 10, 15])
  expect(joust.standings(game.match.state)[0]).toEqual(teams[3])
})

test('the stand-off ends a round in which nobody moves', () => {
  const { game } = court()
  game.finish()
  expect(game.elapsed()).toBeCloseTo(170_500, -3)
})
