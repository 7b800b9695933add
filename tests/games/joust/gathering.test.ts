import * as v from 'valibot'
import { expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { ROLE_IDS, ROUND_MODE_IDS } from '../../../src/games/joust/rules/ids'
import { dealTeams, teamSizes } from '../../../src/games/joust/rules/teams'
import { SPECTATOR, startMatch, TABLE } from '../../support/rules'
import { arena, type Arena } from './arena'

function gathering(players: number, settings = {}) {
  const match = startMatch(joust, { players, settings })
  const say = (type: string, ...seats: string[]) =>
    seats.map((seat) => match.act(seat, { type, round: 1 }))
  const playing = () => {
    const view = match.view(TABLE)
    return view.phase === 'play' ? view.cards.map(({ seat }) => seat) : null
  }
  return { match, say, playing }
}

test('the defaults are three rounds of Death Count, 90 s each, at medium, with no teams', () => {
  const settings = v.parse(joust.settings, {})
  expect(settings).toMatchObject({ gameMode: 'death-count', roundDuration: 90, roundCount: 3 })
  expect([settings.sensitivity, settings.teams, settings.rolesLeftOut]).toEqual(['medium', 0, []])
})

test.each([
  ['roundDuration', [30, 300], [29, 301, 60.5, '90']],
  ['roundCount', [1, 10], [0, 11]],
  ['teams', [0, 2, 4], [1, 5]],
  ['gameMode', ['roles'], ['tag']],
  ['sensitivity', ['one-shot'], [29]],
  ['rolesLeftOut', [[], ['ninja']], [ROLE_IDS, ['ninja', 'ninja'], ['wizard']]],
  ['modesLeftOut', [[], ['king']], [ROUND_MODE_IDS, ['shuffle']]],
  ['lineup', [{ s1: 3 }], [{ s1: 4 }, { s1: -1 }]],
])('%s takes %j, and refuses %j', (name, good, bad) => {
  const takes = (value: unknown) => v.safeParse(joust.settings, { [name]: value }).success
  expect([good.every(takes), bad.some(takes)]).toEqual([true, false])
})

test('the last player to get ready starts a 3 s countdown, in which moving is free', () => {
  const { match, say, playing } = gathering(3)
  say('ready', 's1', 's2', 's2')
  expect([playing(), joust.nextDeadline(match.state)]).toEqual([null, null])
  match.tick(700)
  say('ready', 's3')
  match.tick(2900)
  match.act('s1', { type: 'move', at: match.now, force: 17 })
  expect(match.view('s1')).toMatchObject({ startsAt: 3700, deadline: 93_700, me: { health: 100 } })
})

test('only the host goes on without some, and only with two who are ready', () => {
  const { match, say, playing } = gathering(3)
  const begin = (who = TABLE) => match.act(who, { type: 'begin', round: 1 })
  say('ready', 's1')
  expect(begin()).toBe('too-few-ready')
  say('ready', 's3')
  expect([begin(SPECTATOR), begin(), begin()]).toEqual(['not-steering', null, 'stale'])
  expect(playing()).toEqual(['s1', 's3'])
  expect(match.view('s2')).toBe(match.view(TABLE))
})

test('a player who only watches holds nobody up, in this round or the next, and may still join', () => {
  const { match, say, playing } = gathering(3, { gameMode: 'classic' })
  say('ready', 's1', 's2')
  say('watch', 's3')
  expect(playing()).toEqual(['s1', 's2'])
  match.tick(60_000)
  expect(match.view(TABLE)).toMatchObject({ entrants: [{}, {}, { status: 'watching' }] })
  for (const seat of ['s3', 's1', 's2']) match.act(seat, { type: 'ready', round: 2 })
  expect(playing()).toEqual(['s1', 's2', 's3'])
})

test('nobody waits for a player who leaves or sits out', () => {
  const { match, say, playing } = gathering(4)
  say('ready', 's1', 's2')
  match.players = match.players.map((each) => ({ ...each, sittingOut: each.id === 's3' }))
  expect(say('ready', 's3')).toEqual(['not-playing'])
  match.presence('s4', 'left')
  expect(playing()).toEqual(['s1', 's2'])
})

test('a late arrival watches the round, and joins the smallest team for the next', () => {
  const game = arena({ players: 3, teams: 2, roundDuration: 30 })
  game.match.presence('s4', 'joined')
  expect(game.play('s4').me).toBeNull()
  game.finish()
  game.begin()
  expect(game.play().cards.map(({ team }) => team)).toEqual([0, 1, 0, 1])
})

test('an action for another round is stale', () => {
  const game = arena({ roundDuration: 30 })
  game.finish()
  for (const type of ['ready', 'watch', 'away', 'begin', 'finish']) {
    expect(game.match.act({ seat: 's1', steers: true }, { type, round: 1 })).toBe('stale')
  }
})

test('the host can finish between rounds, on the points so far', () => {
  const game = arena({ gameMode: 'classic' })
  game.finish({ s1: 17 })
  expect(game.match.act('s1', { type: 'finish', round: 2 })).toBe('not-steering')
  game.match.act(TABLE, { type: 'finish', round: 2 })
  expect(joust.finished(game.match.state)).toBe(true)
  expect(joust.standings(game.match.state)).toEqual([['s2'], ['s1']])
})

test('teams are dealt evenly around those whom the host has placed', () => {
  const seats = ['s1', 's2', 's3', 's4', 's5', 's6', 's7']
  expect(teamSizes(dealTeams(seats, 3, {}), 3)).toEqual([3, 2, 2])
  const lineup = dealTeams(seats, 2, { s1: 1, s2: 1, s3: 1, s4: 3, s9: 0 })
  expect([lineup.s1, lineup.s3, teamSizes(lineup, 2)]).toEqual([1, 1, [4, 3]])
})

test('a round needs two teams', () => {
  expect(() => gathering(2, { teams: 2, lineup: { s1: 0, s2: 0 } })).toThrow('one-team')
  const { match, say } = gathering(3, { teams: 2 })
  say('ready', 's1', 's3')
  expect(match.act(TABLE, { type: 'begin', round: 1 })).toBe('one-team')
})

test('a seat is playing once it is ready, holds a role or is in the round', () => {
  const playing = ({ state }: Arena['match']) =>
    ['s1', 's2', 's3', 's9'].filter((seat) => joust.isDealtIn(state, seat))
  const match = startMatch(joust, { players: 3 })
  expect(playing(match)).toEqual([])
  match.act('s1', { type: 'ready', round: 1 })
  match.act('s3', { type: 'watch', round: 1 })
  expect(playing(match)).toEqual(['s1'])
  match.act('s2', { type: 'ready', round: 1 })
  expect([match.state.stage.phase, playing(match)]).toEqual(['play', ['s1', 's2']])

  const dealt = startMatch(joust, { players: 3, settings: { gameMode: 'roles' } })
  expect(playing(dealt)).toEqual(['s1', 's2', 's3'])
})

test('a player who is out is playing until the round ends, and nobody is after the match', () => {
  const game = arena({ gameMode: 'classic', players: 3, roundCount: 1 })
  game.kill('s1')
  expect(joust.isDealtIn(game.match.state, 's1')).toBe(true)
  game.finish({ s2: 17 })
  expect(['s1', 's3'].some((seat) => joust.isDealtIn(game.match.state, seat))).toBe(false)
})

test('a tap that arrives a round late is stale', () => {
  const game = arena({ roundDuration: 30 })
  game.finish()
  for (const type of ['ready', 'watch', 'power', 'begin', 'finish']) {
    expect(game.match.act({ seat: 's1', steers: true }, { type, round: 1 })).toBe('stale')
  }
})
