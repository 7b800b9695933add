import { expect, test } from 'vitest'
import { joust } from '../../../../src/games/joust/rules/game'
import { makePlayers, startMatch, TABLE } from '../../../support/rules'
import { all, arena, type ArenaOptions } from '../arena'

const watcher = (id: string) => ({ seat: null, id, steers: false })
const OFFER = { type: 'beBase', round: 1, on: true }

function field(options: ArenaOptions = {}) {
  const game = arena({ gameMode: 'domination', players: 4, ...options })
  const take = (team: number, who = TABLE) =>
    game.match.act(who, { type: 'take', round: game.match.state.number, team })
  const points = () => game.scene().points.map(({ points }) => points)
  return { game, take, points, teams: [0, 1].map((team) => game.where((one) => one.team === team)) }
}

test('a round waits for a base, and one that falls silent is none', () => {
  const match = startMatch(joust, { players: 4, settings: { gameMode: 'domination' } })
  match.act(TABLE, OFFER)
  match.tick(2000)
  for (const { id } of match.players) match.act(id, { type: 'ready', round: 1 })
  expect(match.view(TABLE)).toMatchObject({ obstacle: 'no-base', bases: [false] })
  match.act(TABLE, { type: 'beat' })
  expect(match.view(TABLE)).toMatchObject({ phase: 'play', bases: [true], base: 0 })
})

test('a table, a spectator and a lent phone can be bases, and no fourth', () => {
  const match = startMatch(joust, { players: 5, settings: { gameMode: 'domination' } })
  const devices = [TABLE, watcher('w1'), 's5', watcher('w2')]
  expect(devices.map((who) => match.act(who, OFFER))).toEqual([null, null, null, 'bases-full'])
  expect(devices.map((who) => match.view(who).base)).toEqual([0, 1, 2, null])
  expect(match.view(TABLE).entrants[4]).toMatchObject({ status: 'watching', team: null })
  match.act('s5', { type: 'ready', round: 1 })
  expect(match.view('s5')).toMatchObject({ base: null, bases: [true, true] })
})

test('a base gives a point for every 5 s held, and taking it starts the count again', () => {
  const { game, take, points } = field()
  game.run(10_000)
  expect(points()).toEqual([0, 0])
  take(0)
  game.run(4900)
  take(0)
  expect(points()).toEqual([0, 0])
  game.run(9600)
  expect(points()).toEqual([2, 0])
  take(1)
  game.run(4900)
  expect(points()).toEqual([2, 0])
  game.run(100)
  expect(points()).toEqual([2, 1])
})

test('the first team to 20 wins', () => {
  const { game, take, teams } = field({ players: 20 })
  take(1)
  game.finish()
  expect(game.elapsed()).toBe(100_500)
  expect(teams.map((team) => game.pointsOf(team)[0])).toEqual([0, 10])
})

test('a base that is cut off scores nothing, and after 5 minutes the leader wins', () => {
  const { game, take, points, teams } = field()
  take(0)
  game.run(9000)
  game.bases = []
  game.run(60_000)
  expect([points(), game.play().bases]).toEqual([[1, 0], [false]])
  game.bases = [TABLE]
  game.run(1000)
  expect([points(), game.play().bases]).toEqual([[1, 0], [true]])
  game.bases = []
  game.finish()
  expect(game.elapsed()).toBe(300_500)
  expect(teams.map(game.pointsOf)).toEqual([
    [2, 2],
    [0, 0],
  ])
})

test('a team with nobody alive takes nothing, and is back in 10 s', () => {
  const { game, take, teams } = field()
  game.kill(teams[0])
  take(0)
  game.run(9900)
  expect([game.scene().holders[0], game.me(teams[0][0]).health]).toEqual([null, 0])
  game.run(100)
  take(0)
  expect(game.scene().holders[0]).toBe(0)
})

test('only a base can be tapped, and not in a pause', () => {
  const { game, take } = field()
  expect([take(0, 's1'), take(0, watcher('w1'))]).toEqual(['stale', 'stale'])
  expect(game.match.act('s1', { type: 'reach', round: 1, base: 0 })).toBe('stale')
  game.match.paused = true
  take(0)
  expect(game.scene().holders).toEqual([null, null, null])
})

test('a bot takes a base from its own seat', () => {
  const players = makePlayers(4).map((player) => ({ ...player, kind: 'bot' as const }))
  const { game } = field({ players })
  game.match.act('s2', { type: 'reach', round: 1, base: 0 })
  expect(game.scene().holders[0]).toBe(game.me('s2').team)
})

test('a team that walks off with the lead loses', () => {
  const { game, take, teams } = field()
  take(0)
  game.run(30_000)
  teams[0].forEach(game.lock)
  game.finish(all(teams[0], null))
  expect(teams.map(game.pointsOf)).toEqual([
    [0, 0],
    [2, 2],
  ])
})
